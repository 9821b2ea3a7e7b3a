#pragma once

#include "core/base/Matrix.h"

namespace refrain {

struct PcenSettings {
    double memoryFrames = 25; ///< The time constant of each band's running level.
    float gain = 0.5F;
    float bias = 2;
};

/// Per-channel energy normalisation (Wang et al. 2017) with square-root compression, in place, on one frame a row.
/// As librosa's `pcen`, except that the running level starts at the first frame's.
void normaliseChannelEnergy(Matrix& bands, const PcenSettings& settings);

} // namespace refrain
