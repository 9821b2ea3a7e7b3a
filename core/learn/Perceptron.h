#pragma once

#include "core/base/Task.h"
#include "core/learn/DenseLayer.h"
#include "core/learn/TrainingData.h"

#include <cstdint>

namespace refrain {

/// Fits a multilayer perceptron with one hidden ReLU layer, by Adam on binary cross-entropy with mixup (Zhang et al.
/// 2018). Rows of features should have a norm near 1.
std::vector<DenseLayer> fitPerceptron(const TrainingData& examples, std::uint64_t seed, const Task& task = {});

} // namespace refrain
