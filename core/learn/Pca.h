#pragma once

#include "core/base/Matrix.h"

#include <vector>

namespace refrain {

/// A principal component analysis, with components in order of decreasing variance.
struct Pca {
    std::vector<float> mean;
    Matrix components;            ///< One unit vector per row.
    std::vector<float> variances; ///< The variance along each component.

    /// Keeps the fewest components that hold `varianceShare` of the variance, and at most `maxComponents`.
    static Pca fit(MatrixView points, Index maxComponents, double varianceShare = 1);
    /// Returns each point's coordinates along the components, one point per row.
    Matrix project(MatrixView points) const;

    void serialise(auto& a) { a("mean", mean, "components", components, "variances", variances); }
};

} // namespace refrain
