#pragma once

#include "core/base/Task.h"
#include "core/learn/DenseLayer.h"
#include "core/learn/TrainingData.h"

namespace refrain {

/// Fits an L2-regularised logistic regression for each species, by L-BFGS. Rows of features should have a norm near 1.
DenseLayer fitLogistic(TrainingData examples, const Task& task = {});

} // namespace refrain
