#pragma once

#include "core/base/Matrix.h"

#include <vector>

namespace refrain {

/// Principal components, strongest first.
struct Pca {
    std::vector<float> mean;
    Matrix components;            ///< One unit vector a row.
    std::vector<float> variances; ///< Along each component.

    /// Keeps the fewest components that hold `varianceShare` of the variance, and at most `maxComponents`.
    static Pca fit(MatrixView points, Index maxComponents, double varianceShare = 1);
    /// One row of coordinates per point.
    Matrix project(MatrixView points) const;

    void serialise(auto& a) { a("mean", mean, "components", components, "variances", variances); }
};

} // namespace refrain
