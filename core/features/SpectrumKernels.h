#pragma once
// SIMD loops for the spectral features. Each runs on the calling thread.

#include "core/base/Matrix.h"

#include <limits>

namespace refrain {

/// Writes (first - offset) * window and (second - offset) * window as the real and imaginary parts of one signal.
void windowPair(const float* first, const float* second, float offset, std::span<const float> window, float* out);
/// Writes the size / 2 + 1 powers of each frame, given the FFT of windowPair()'s signal. `transform` must have room for
/// one more complex value.
void splitPairPower(float* transform, Index size, float* first, float* second);

/// Replaces each value with 10 log10(max(value, floorPower) / referencePower). `floorPower` must exceed 1e-37.
void powerToDecibels(std::span<float> values, float referencePower, float floorPower);
/// Returns the maximum of `values` and `atLeast`.
float greatest(std::span<const float> values, float atLeast);
/// Applies an FIR filter: out[i] is the sum over t of taps[t] * in[i + t * stride].
void convolve(const float* in, Index stride, std::span<const float> taps, std::span<float> out);
/// Returns the dot product of `weights` with as many `values`.
float weightedSum(std::span<const float> weights, const float* values);
/// Replaces each value with (value - offset) * scale.
void shiftAndScale(std::span<float> values, float offset, float scale);

struct Moments {
    double sum = 0;
    double squares = 0;
    float least = std::numeric_limits<float>::max();
    float most = std::numeric_limits<float>::lowest();
};
/// Returns the sum, sum of squares and extremes of value - pivot. A pivot near the mean keeps the variance accurate.
Moments moments(std::span<const float> values, float pivot = 0);

} // namespace refrain
