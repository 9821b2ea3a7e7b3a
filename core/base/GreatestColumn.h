#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// Where a row is greatest; of equal values, the first.
inline int greatestColumn(const Matrix& values, Index row)
{
    const std::span<const float> cells = values.row(row);
    return static_cast<int>(std::max_element(cells.begin(), cells.end()) - cells.begin());
}

} // namespace refrain
