#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// The points' coordinates along their first principal components, for points with too many columns for Pca.
/// There are `count` columns, the last of them 0 where the points span fewer dimensions.
Matrix leadingComponents(Matrix points, Index count);

} // namespace refrain
