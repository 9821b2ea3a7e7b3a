#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// Returns the background level of each cell of `levels`, whose rows are time steps. It is the highest `quantile` (at
/// most 0.5) among the windows of `windowRows` rows that contain the cell. So a sound that lasts under (1 - quantile)
/// of a window is ignored, while a lasting rise or fall is followed without delay.
Matrix noiseFloor(MatrixView levels, Index windowRows, double quantile);

} // namespace refrain
