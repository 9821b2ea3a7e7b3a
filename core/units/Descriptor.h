#pragma once
// A unit's descriptor is a feature vector of fixed size, whatever the unit's length. It is built to ignore loudness.

#include "core/base/Matrix.h"

#include <array>

namespace refrain {

/// A group of a descriptor's values that are scaled together.
struct DescriptorPart {
    Index size;
    float closeWeight;   ///< The part's relative standard deviation in a UnitSpace of close sound.
    float distantWeight; ///< The same for distant sound.
    float minDeviation;  ///< A smaller standard deviation is put down to chance, and scaled as if it were this.
};

/// The parts of a descriptor, in order.
constexpr std::array<DescriptorPart, 15> descriptorParts{{
    {6 * 32, 0.8F, 0.8F, 0.3F},    // The spectrogram in 6 slices of time.
    {32, 0.5F, 0.5F, 0.2F},        // The mean spectrum.
    {32, 0.5F, 0, 0.15F},          // The peak spectrum.
    {3 * 4 * 8, 1.2F, 1.2F, 0.2F}, // Flat, vertical, rising and falling edges in 3 slices and 8 frequency zones.
    {3 * 4, 1, 1, 0.15F},          // Those edges summed over frequency, which a change of pitch leaves alone.
    {4 * 9, 0.9F, 0.9F, 0.5F},     // The autocorrelation of the fine structure, which also ignores pitch.
    {1, 0.55F, 0.55F, 0.2F},       // Log duration.
    {1, 0.3F, 0.3F, 0.2F},         // Log standard deviation of the sound in time, which faint edges barely move.
    {2, 0.45F, 0, 0.6F},           // Log silence before and after.
    // The rest are only for distant sound. They look at a unit's loudest cells, which are heard at any distance.
    {4 * 9, 0, 0.7F, 0.5F}, // The autocorrelation of their fine structure.
    {1, 0, 0.7F, 0.4F},     // Log duration.
    {1, 0, 0.7F, 0.2F},     // Log of how many bands they fill, which is low for a whistle.
    {1, 0, 0.7F, 0.3F},     // Log depth of their pulsing.
    {1, 0, 0.8F, 0.6F},     // Log of the change in time against the change in frequency.
    {4, 0, 0.7F, 0.7F},     // The slope of the pitch in 4 slices, from optical flow.
}};

/// The sizes of a descriptor without and with the parts for distant sound.
constexpr Index shortDescriptorSize = 404, longDescriptorSize = 448;

/// The silences before and after a unit are capped at this length.
constexpr Index longestGapFrames = 100;

/// Writes a unit's short or long descriptor. `aboveNoiseDb` holds its frames of a Foreground, of which there must be at
/// least one, and `power` the same frames as they were recorded.
void describeUnit(MatrixView aboveNoiseDb, MatrixView power, Index gapBeforeFrames, Index gapAfterFrames,
                  std::span<float> descriptor);

/// Where a unit's sound lies, as fractional band indices.
struct OccupiedBands {
    double low = 0;
    double middle = 0; ///< The median.
    double high = 0;
};

OccupiedBands occupiedBands(MatrixView aboveNoiseDb);

} // namespace refrain
