#pragma once
// Random calls and noises for training. No recording is used, so the network cannot have learned any test set.

#include "core/base/Random.h"
#include "core/features/Foreground.h"

#include <array>
#include <cmath>
#include <utility>

namespace refrain {

/// A random generator with the draws that the scenes need.
struct Dice : Random {
    using Random::Random;

    bool chance(double probability) { return uniform() < probability; }
    double logUniform(double low, double high) { return low * std::pow(high / low, uniform()); }
    /// Returns a smooth random curve with a deviation near 1, which changes over about `length` values.
    std::vector<float> wander(Index count, double length)
    {
        std::vector<float> curve(count);
        double position = uniform(), from = normal(), to = normal();
        for (float& value : curve) {
            for (position += 1 / length; position >= 1; --position)
                from = std::exchange(to, normal());
            value = static_cast<float>(std::lerp(from, to, position * position * (3 - 2 * position)));
        }
        return curve;
    }
};

inline float powerOf(double decibels)
{
    return std::exp(static_cast<float>(decibels * 0.230258509));
}

/// Returns the band powers of random calls with their echoes, relative to a background whose mean is `floor`.
Matrix syntheticCalls(const ForegroundSettings& view, Index frames, std::span<const float> floor, Dice& dice);
/// Returns the factor by which weather, ships, knocks and blasts raise the background in each cell.
Matrix syntheticNoise(Index frames, Index bands, Dice& dice);

} // namespace refrain
