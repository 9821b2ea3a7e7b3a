#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <cstdint>

namespace refrain {

/// Returns two coordinates per point, by UMAP (McInnes, Healy and Melville 2018) with 15 neighbours and a minimum
/// distance of 0.1. The columns of `points` must be principal components: the first two give the initial layout.
///
/// Only a sample of `maxLandmarks` points is optimised. The others are placed among their nearest landmarks, so time
/// is linear in the number of points. The same seed gives the same result.
Matrix umapLayout(MatrixView points, std::uint64_t seed, const Task& task = {}, Index maxLandmarks = 4000);

} // namespace refrain
