#pragma once

#include "core/base/Samples.h"
#include "core/base/Task.h"

namespace refrain {

/// Returns the start of the clip that stands out most from each band's usual level. `samples` are at clipSampleRate.
double mostActiveStartS(const Samples& samples, const Task& task = {});

} // namespace refrain
