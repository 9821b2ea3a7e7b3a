#pragma once

#include "core/base/Matrix.h"

namespace refrain {

struct PcenSettings {
    double memoryFrames = 25; ///< The time constant of each band's smoothed level.
    float gain = 0.5F;
    float bias = 2;
};

/// Applies per-channel energy normalisation (PCEN; Wang et al. 2017) with square-root compression in place, to one
/// frame per row. It matches librosa's `pcen`, except that the smoothed level starts at the first frame's.
void applyPcen(Matrix& bands, const PcenSettings& settings);

} // namespace refrain
