#pragma once
// A fixed number of values that say what a unit looks like, whatever its length and loudness.

#include "core/base/Matrix.h"

#include <array>

namespace refrain {

/// A group of a descriptor's values that are scaled together.
struct DescriptorPart {
    Index size;
    float weight;      ///< Its spread in the space where units are compared.
    float leastSpread; ///< A part that varies less than this is not magnified to its weight: it varies by chance.
};

/// In the order of a descriptor's values.
constexpr std::array<DescriptorPart, 9> descriptorParts{{
    {6 * 32, 0.8F, 0.3F},    // The spectrogram in 6 slices of time.
    {32, 0.5F, 0.2F},        // The mean spectrum.
    {32, 0.5F, 0.15F},       // The peak spectrum.
    {3 * 4 * 8, 1.2F, 0.2F}, // Flat, upright, rising and falling edges in 3 slices and 8 zones of frequency.
    {3 * 4, 1.0F, 0.15F},    // The same over all frequencies, which a change of pitch leaves alone.
    {4 * 9, 0.9F, 0.5F},     // How the fine structure repeats in time and frequency, likewise.
    {1, 0.55F, 0.2F},        // Log duration.
    {1, 0.3F, 0.2F},         // Log spread of the sound in time, which faint edges do not sway.
    {2, 0.45F, 0.6F},        // Log silence before and after.
}};

constexpr Index descriptorSize = 404;

/// Longer silences than this count as this long.
constexpr Index longestGapFrames = 100;

/// `aboveNoiseDb` holds the unit's frames of a Foreground, at least one.
void describeUnit(MatrixView aboveNoiseDb, Index gapBeforeFrames, Index gapAfterFrames, std::span<float> descriptor);

/// The positions, in bands, between which nearly all of the unit's sound lies.
std::array<double, 2> occupiedBands(MatrixView aboveNoiseDb);

} // namespace refrain
