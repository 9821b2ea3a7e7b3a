#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// Returns each column's value of this `rank` (0 is the smallest) among every `stride`th row. Time grows with `rank`.
std::vector<float> columnOrderStatistics(const Matrix& cells, Index stride, Index rank);

/// Returns the matrix product weights * rows, skipping the weights that are 0.
Matrix sparseProduct(const Matrix& weights, const Matrix& rows);

} // namespace refrain
