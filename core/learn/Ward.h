#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <vector>

namespace refrain {

/// Returns each point's cluster, from 0 to `count` - 1, by Ward's method with nearest-neighbour chains. Time is
/// quadratic in the number of points, so pass a sample of bounded size.
std::vector<int> wardClusters(MatrixView points, Index count, const Task& task = {});

} // namespace refrain
