#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// In each column, the value with `rank` smaller ones, among every `stride`-th row. Time grows with the rank.
std::vector<float> rankedInColumns(const Matrix& cells, Index stride, Index rank);

/// The product of the two, which takes time only for the weights that are not 0.
Matrix sparseProduct(const Matrix& weights, const Matrix& rows);

} // namespace refrain
