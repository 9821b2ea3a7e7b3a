#pragma once
// The join features of Miyaguchi et al. (2022): how near a window comes to each of some motifs of the training set.

#include "core/species/CallSpectrogram.h"

namespace refrain {

constexpr Index joinMotifCount = 64;
constexpr Index featuresPerJoin = 3;
constexpr Index joinBands = 16;
constexpr Index joinFrameCount = 120;

/// Reduces a spectrogram to joinFrameCount frames of joinBands.
Matrix joinFrames(const CallSpectrogram& spectrogram);
/// Writes the minimum, median and maximum of the window's matrix profile against each motif.
void describeJoins(const Matrix& frames, const std::vector<Matrix>& motifs, std::span<float> features);

} // namespace refrain
