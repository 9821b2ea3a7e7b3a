#pragma once
// Eigen views of a Matrix, without a copy. Include this only from .cpp files, because Eigen is slow to compile.

#include "core/base/Matrix.h"

#include <Eigen/Core>

namespace refrain {

using EigenMatrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline Eigen::Map<EigenMatrix> eigen(Matrix& matrix)
{
    return {matrix.data(), matrix.rows(), matrix.cols()};
}

inline Eigen::Map<const EigenMatrix> eigen(MatrixView matrix)
{
    return {matrix.data, matrix.rows, matrix.cols};
}

} // namespace refrain
