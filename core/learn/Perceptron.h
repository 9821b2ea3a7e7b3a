#pragma once

#include "core/base/Task.h"
#include "core/learn/Examples.h"
#include "core/learn/Layer.h"

#include <cstdint>

namespace refrain {

/// A hidden layer of rectified units and an output layer, trained by Adam on binary cross-entropy with mixup
/// (Zhang et al. 2018). A row of features should have a length of about 1.
std::vector<Layer> fitPerceptron(const Examples& examples, std::uint64_t seed, const Task& task = {});

} // namespace refrain
