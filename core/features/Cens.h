#pragma once

#include "core/features/ConstantQ.h"

namespace refrain {

constexpr Index pitchClasses = 12;

/// Returns chroma energy normalised statistics (CENS), with the defaults of librosa's `chroma_cens`. `samples` must be
/// at ConstantQ::sampleRate. Each row is a frame with a norm of 1, or 0 in silence. Columns are pitch classes from C.
Matrix chromaCens(const Samples& samples, int hopSamples, const Task& task = {});

} // namespace refrain
