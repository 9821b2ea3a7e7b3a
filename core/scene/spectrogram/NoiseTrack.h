#pragma once

#include "core/scene/spectrogram/SpectrogramTiles.h"

namespace refrain {

/// Returns the `share` quantile of the levels other than 0, which is digital silence. Returns 0 if there are none.
std::uint8_t nonSilentQuantile(std::span<const std::uint8_t> levels, double share);

/// The changing noise spectrum of the sound in a view. It is a low quantile of the frames around each of a series of
/// times (knots), interpolated linearly. Knots are 2,048 frames apart, or further when zoomed far out.
class NoiseTrack {
public:
    /// The scale of the levels that subtract() writes.
    static constexpr LevelScale decibels{-20, SpectrogramTiles::decibels.step};
    /// Nine in ten cells of steady noise lie less than this above the estimate.
    static constexpr float spreadDb = 8;

    NoiseTrack(const SpectrogramTiles& tiles, const Viewport& viewport, Cache& cache, const Task& task);
    /// Converts a column of levels at `timeS` to levels relative to the noise.
    void subtract(double timeS, std::span<std::uint8_t> column) const;

private:
    double knotStepS_;
    Index firstKnot_;
    std::vector<std::shared_ptr<const SpectrogramTiles::LevelBlock>> knots_;
};

} // namespace refrain
