#pragma once

#include "core/base/Task.h"
#include "core/learn/Examples.h"
#include "core/learn/Layer.h"

namespace refrain {

/// One regression per species, with a ridge penalty, by L-BFGS. A row of features should have a length of about 1.
Layer fitLogistic(Examples examples, const Task& task = {});

} // namespace refrain
