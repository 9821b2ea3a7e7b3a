#pragma once

#include "core/scene/spectrogram/SpectrogramTiles.h"

namespace refrain {

/// The level below which this share of the cells lie, digital silence aside. 0 if there is nothing else.
std::uint8_t soundQuantile(std::span<const std::uint8_t> levels, double share);

/// The noise at each frequency behind a view, as it changes: a low quantile of the frames around each of a row of
/// knots, and a straight line between knots. Knots lie 2048 frames apart, and further when zoomed far out.
class NoiseTrack {
public:
    /// The levels that subtract() leaves.
    static constexpr LevelScale decibels{-20, SpectrogramTiles::decibels.step};
    /// Nine cells of steady noise in ten lie less than this above its quantile.
    static constexpr float spreadDb = 8;

    NoiseTrack(const SpectrogramTiles& tiles, const Viewport& viewport, Cache& cache, const Task& task);
    void subtract(double timeS, std::span<std::uint8_t> column) const;

private:
    double knotStepS_;
    Index firstKnot_;
    std::vector<std::shared_ptr<const SpectrogramTiles::LevelBlock>> knots_;
};

} // namespace refrain
