#pragma once
// The vectorised inner loops of the spectral features. Each runs on the calling thread.

#include "core/base/Matrix.h"

#include <limits>

namespace refrain {

/// Writes (first - offset) * window and (second - offset) * window as the parts of one complex signal.
void windowPair(const float* first, const float* second, float offset, std::span<const float> window, float* out);
/// From that signal's transform, which has room for one more value, writes each frame's size / 2 + 1 powers.
void splitPairPower(float* transform, Index size, float* first, float* second);

/// In place, 10 log10(max(value, floorPower) / referencePower). `floorPower` is above 1e-37.
void powerToDecibels(std::span<float> values, float referencePower, float floorPower);
/// The greatest of `values` and `atLeast`.
float greatest(std::span<const float> values, float atLeast);
/// out[i] = the sum over t of taps[t] * in[i + t * stride].
void convolve(const float* in, Index stride, std::span<const float> taps, std::span<float> out);
/// The sum over i of weights[i] * values[i].
float weightedSum(std::span<const float> weights, const float* values);
/// In place, (value - offset) * scale.
void shiftAndScale(std::span<float> values, float offset, float scale);

struct Moments {
    double sum = 0;
    double squares = 0;
    float least = std::numeric_limits<float>::max();
    float most = std::numeric_limits<float>::lowest();
};
/// Of value - pivot. A pivot near the mean keeps the variance accurate.
Moments moments(std::span<const float> values, float pivot = 0);

} // namespace refrain
