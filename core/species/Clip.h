#pragma once
// Species are named in windows of one length, as in BirdCLEF. A clip is such a window's sound.

#include "core/base/Matrix.h"

namespace refrain {

constexpr double clipS = 5;
/// The sample rate of the methods of Miyaguchi et al. (2022): the network, the augmentation and the join features.
constexpr int clipSampleRate = 32000;
constexpr Index clipSamples = static_cast<Index>(clipS) * clipSampleRate;

} // namespace refrain
