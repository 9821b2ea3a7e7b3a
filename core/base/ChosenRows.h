#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// Returns a copy of the given rows, in the given order.
inline Matrix chosenRows(MatrixView all, std::span<const Index> rows)
{
    Matrix chosen = Matrix::uninitialised(std::ssize(rows), all.cols);
    for (Index i = 0; i < chosen.rows(); ++i)
        chosen.setRow(i, all.row(rows[i]));
    return chosen;
}

} // namespace refrain
