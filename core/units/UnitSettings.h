#pragma once

#include "core/units/Detector.h"

namespace refrain {

enum class SongKind {
    Slow,  ///< Like a humpback's: graded units of about a second, among echoes, clicks and waves.
    Quick, ///< Like a songbird's: stereotyped syllables of a tenth of a second or less, with short gaps.
};

/// Everything that decides which units and types are found. The defaults are those of SongKind::Slow.
struct UnitSettings {
    ForegroundSettings foreground;
    DetectorSettings detector;
    int repeatRadius = 12;    ///< See blendRepeats.
    float typeSeparation = 5; ///< See TypeTree::typeCount.

    /// Returns the default settings for a kind of song.
    static UnitSettings of(SongKind kind);

    /// Returns these settings for a song whose units last `factor` times as long.
    UnitSettings slowedBy(double factor) const;

    /// Returns these settings with no band above half of `sampleRate`, and none much narrower than an FFT bin.
    UnitSettings limitedTo(int sampleRate) const;

    void serialise(auto& a)
    {
        a("foreground", foreground, "detector", detector, "repeat_radius", repeatRadius, "type_separation",
          typeSeparation);
    }
    bool operator==(const UnitSettings&) const = default;
};

} // namespace refrain
