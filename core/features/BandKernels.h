#pragma once
// The vectorised inner loops over a frame's bands. Each runs on the calling thread.

#include "core/base/Matrix.h"

#include <cstdint>

namespace refrain {

/// Weighted sums of runs of bins, laid out for vectors: four bands at a time, and four bins at a time in each.
class BandWeights {
public:
    struct Band {
        Index firstBin = 0;
        std::vector<float> weights;
    };

    BandWeights() = default;
    /// A frame has `bins` bins, four or more.
    BandWeights(std::span<const Band> bands, Index bins);

    void sum(std::span<const float> bins, std::span<float> out) const;

private:
    std::vector<std::int32_t> steps_;  ///< For each four bands.
    std::vector<std::int32_t> starts_; ///< For each step and band, the first of its four bins.
    Buffer<float> weights_;            ///< Four for each start.
};

/// In place, how far each of the frames' `levels` lies above its band's `ceiling`, or 0. `swell` gets each frame's
/// median height above `mean`, in 64ths of `greatestSwell` and from 0 to under that.
void subtractNoise(std::span<float> levels, std::span<const float> mean, std::span<const float> ceiling,
                   float greatestSwell, std::span<float> swell);

/// For each frame, the mean amplitude of its cells in dB, where each is first lowered by the frame's `ignoredDb`, to no
/// less than 0. In place of `ignoredDb`.
void meanAmplitudeDb(MatrixView cellsDb, std::span<float> ignoredDb);

} // namespace refrain
