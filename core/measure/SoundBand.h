#pragma once

#include "core/base/Samples.h"
#include "core/base/Task.h"
#include <optional>

namespace refrain {

/// Returns the lowest and highest frequency at which sounds stand out from the background, with some room around them.
/// It listens to 400 short excerpts, and returns nothing if none of them stands out.
std::optional<std::pair<double, double>> soundBand(const Samples& samples, double sampleRate, const Task& task = {});

} // namespace refrain
