#pragma once

#include "core/base/Task.h"
#include "core/learn/Examples.h"
#include "core/learn/Layer.h"

namespace refrain {

/// Fits an L2-regularised logistic regression for each species, by L-BFGS. Rows of features should have a norm near 1.
Layer fitLogistic(Examples examples, const Task& task = {});

} // namespace refrain
