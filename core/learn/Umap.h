#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <cstdint>

namespace refrain {

/// Two coordinates per point, by UMAP (McInnes, Healy and Melville 2018) with 15 neighbours and a minimum distance
/// of 0.1. The columns of `points` are principal components, of which the first two give the start.
///
/// At most `mostLandmarks` points are laid out. Each other one goes among its nearest landmarks, so that time
/// grows in proportion to the points. One seed gives one result.
Matrix umapLayout(MatrixView points, std::uint64_t seed, const Task& task = {}, Index mostLandmarks = 4000);

} // namespace refrain
