#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// The level that each column keeps between sounds, for every row of `levels` (one row per time step).
/// It is the highest low quantile among the windows that hold the row: whatever lasts under
/// (1 - quantile) of a window is passed over, while a lasting rise or fall is followed without delay.
/// A row's result depends on the rows within `windowRows` of it.
Matrix noiseFloor(MatrixView levels, Index windowRows, double quantile);

} // namespace refrain
