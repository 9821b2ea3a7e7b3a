#pragma once

#include "core/base/Matrix.h"

#include <limits>

namespace refrain {

/// Returns the column of a row's maximum (its argmax). Ties go to the first.
inline int argmaxOfRow(const Matrix& values, Index row)
{
    const std::span<const float> cells = values.row(row);
    // std::max_element reloads the maximum from memory at each step, which takes several times as long.
    int column = 0;
    float greatest = -std::numeric_limits<float>::infinity();
    for (int c = 0; c < std::ssize(cells); ++c) {
        column = cells[c] > greatest ? c : column;
        greatest = std::max(greatest, cells[c]);
    }
    return column;
}

} // namespace refrain
