#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <vector>

namespace refrain {

/// Ward's clustering by nearest-neighbour chains: each point's cluster, from 0 to `count` - 1.
/// Time grows with the square of the points, so callers pass a bounded sample.
std::vector<int> wardClusters(MatrixView points, Index count, const Task& task = {});

} // namespace refrain
