#pragma once

#include "core/features/ConstantQ.h"

namespace refrain {

constexpr Index pitchClasses = 12;

/// Chroma energy normalised statistics with the defaults of librosa's `chroma_cens`, of samples at ConstantQ's rate.
/// One row per frame, of length 1 or in silence 0, and one column per pitch class from C.
Matrix chromaCens(const Samples& samples, int hopSamples, const Task& task = {});

} // namespace refrain
