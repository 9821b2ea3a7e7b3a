#pragma once
// A unit's descriptor is a feature vector of fixed size, whatever the unit's length. It is built to ignore loudness.

#include "core/base/Matrix.h"

#include <array>

namespace refrain {

/// A group of a descriptor's values that are scaled together.
struct DescriptorPart {
    Index size;
    float weight;       ///< The part's relative standard deviation in a UnitSpace.
    float minDeviation; ///< A smaller standard deviation is put down to chance, and scaled as if it were this.
};

/// The parts of a descriptor, in order.
constexpr std::array<DescriptorPart, 9> descriptorParts{{
    {6 * 32, 0.8F, 0.3F},    // The spectrogram in 6 slices of time.
    {32, 0.5F, 0.2F},        // The mean spectrum.
    {32, 0.5F, 0.15F},       // The peak spectrum.
    {3 * 4 * 8, 1.2F, 0.2F}, // Flat, vertical, rising and falling edges in 3 slices and 8 frequency zones.
    {3 * 4, 1.0F, 0.15F},    // Those edges summed over frequency, which a change of pitch leaves alone.
    {4 * 9, 0.9F, 0.5F},     // The autocorrelation of the fine structure, which also ignores pitch.
    {1, 0.55F, 0.2F},        // Log duration.
    {1, 0.3F, 0.2F},         // Log standard deviation of the sound in time, which faint edges barely move.
    {2, 0.45F, 0.6F},        // Log silence before and after.
}};

constexpr Index descriptorSize = 404;

/// The silences before and after a unit are capped at this length.
constexpr Index longestGapFrames = 100;

/// Writes a unit's descriptor. `aboveNoiseDb` holds its frames of a Foreground, of which there must be at least one.
void describeUnit(MatrixView aboveNoiseDb, Index gapBeforeFrames, Index gapAfterFrames, std::span<float> descriptor);

/// Returns the fractional band indices between which nearly all of the unit's sound lies.
std::array<double, 2> occupiedBands(MatrixView aboveNoiseDb);

} // namespace refrain
