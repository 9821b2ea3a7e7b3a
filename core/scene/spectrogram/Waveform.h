#pragma once

#include "core/base/Samples.h"

#include "core/scene/data/Lane.h"

namespace refrain {

/// Returns a renderer of the waveform, minus its mean and divided by its peak. This call reads all the samples.
LaneRenderer waveformRenderer(const Samples& samples, int sampleRate, const Task& task);

} // namespace refrain
