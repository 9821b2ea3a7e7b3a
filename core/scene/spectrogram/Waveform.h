#pragma once

#include "core/base/Samples.h"

#include "core/scene/data/Lane.h"

namespace refrain {

/// Pictures of the waveform less its mean and scaled by its peak. Reads all the samples now.
LaneRenderer waveformRenderer(const Samples& samples, int sampleRate, const Task& task);

} // namespace refrain
