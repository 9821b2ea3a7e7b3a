#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// Returns the points' first `count` principal components by randomised PCA, for points with too many columns for Pca.
/// The last columns are 0 if the points span fewer dimensions.
Matrix randomisedPca(Matrix points, Index count);

} // namespace refrain
