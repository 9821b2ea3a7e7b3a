#pragma once

#include "core/units/Detector.h"

namespace refrain {

enum class SongKind {
    Slow,  ///< Graded units of a second or so in a reverberant sea, with clicks and waves: the humpback's.
    Quick, ///< Stereotyped syllables of a tenth of a second or less, with short gaps: a songbird's.
};

/// Everything that decides which units and types are found. The defaults are those of SongKind::Slow.
struct UnitSettings {
    ForegroundSettings foreground;
    DetectorSettings detector;
    int repeatRadius = 12;    ///< See blendRepeats.
    float typeSeparation = 5; ///< See TypeTree::typeCount.

    static UnitSettings of(SongKind kind);

    /// For a song whose units last `factor` times as long.
    UnitSettings slowedBy(double factor) const;

    /// With no band above what recordings at `sampleRate` hold, and none much narrower than a bin.
    UnitSettings limitedTo(int sampleRate) const;

    void serialise(auto& a)
    {
        a("foreground", foreground, "detector", detector, "repeat_radius", repeatRadius, "type_separation",
          typeSeparation);
    }
    bool operator==(const UnitSettings&) const = default;
};

} // namespace refrain
