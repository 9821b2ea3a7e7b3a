#pragma once
// SIMD loops over the bands of a frame. Each runs on the calling thread.

#include "core/base/Matrix.h"

#include <cstdint>

namespace refrain {

/// The weights that sum FFT bins into bands, packed for SIMD in blocks of four bands by four bins.
class BandWeights {
public:
    struct Band {
        Index firstBin = 0;
        std::vector<float> weights;
    };

    BandWeights() = default;
    /// Packs `bands` for frames of `bins` bins, which must be at least four.
    BandWeights(std::span<const Band> bands, Index bins);

    /// Writes each band's weighted sum of `bins` to `out`.
    void sum(std::span<const float> bins, std::span<float> out) const;

private:
    std::vector<std::int32_t> steps_;  ///< The number of blocks for each group of four bands.
    std::vector<std::int32_t> starts_; ///< The first bin of each band in each block.
    Buffer<float> weights_;            ///< Four weights for each start.
};

/// Replaces each of `levels` (frames by bands) with its excess over its band's `ceiling`, or 0. `swell` receives each
/// frame's median excess over `mean`, in [0, maxSwell) and in steps of a 64th of that range.
void subtractNoise(std::span<float> levels, std::span<const float> mean, std::span<const float> ceiling, float maxSwell,
                   std::span<float> swell);

/// Replaces each frame's `ignoredDb` with the mean amplitude of its cells, in dB. Each cell is first lowered by that
/// `ignoredDb`, but not below 0 dB.
void meanAmplitudeDb(MatrixView cellsDb, std::span<float> ignoredDb);

} // namespace refrain
