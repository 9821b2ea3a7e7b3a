#pragma once

#include "core/units/Detector.h"

namespace refrain {

enum class SongKind {
    Distant, ///< Like a humpback's or a wild bird's: faint and graded units, among echoes and noise.
    Close,   ///< Like a caged finch's: loud syllables with sharp edges and short gaps.
};

/// Everything that decides which units and types are found. The defaults are those of SongKind::Distant.
struct UnitSettings {
    ForegroundSettings foreground;
    DetectorSettings detector;
    float typeSeparation = 4; ///< See TypeTree::typeCount.
    float doubtfulSeparation = 12;

    /// Returns the default settings for a kind of song.
    static UnitSettings of(SongKind kind);

    /// Returns these settings for a song whose units last `factor` times as long.
    UnitSettings slowedBy(double factor) const;

    /// Returns these settings with no band above half of `sampleRate`, and none much narrower than an FFT bin.
    UnitSettings limitedTo(int sampleRate) const;

    /// Returns the size of the units' descriptors.
    Index descriptorSize() const;

    void serialise(auto& a)
    {
        a("foreground", foreground, "detector", detector, "type_separation", typeSeparation, "doubtful_separation",
          doubtfulSeparation);
    }
    bool operator==(const UnitSettings&) const = default;
};

} // namespace refrain
