#pragma once

#include "core/learn/Pca.h"

namespace refrain {

/// The space in which units are compared: the principal components of their weighted descriptors. A varied song has a
/// total variance of about 1 in it.
struct UnitSpace {
    static constexpr Index mostDimensions = 32;

    std::vector<float> scales; ///< The factor for each value of a descriptor. Any further values are ignored.
    Pca pca;

    /// Fits a space to descriptors, one per row. Long descriptors are those of distant sound.
    static UnitSpace fit(MatrixView descriptors);
    /// Returns a point for each descriptor. `residuals`, if given, gets each one's distance from the space.
    Matrix project(MatrixView descriptors, std::vector<float>* residuals = nullptr) const;

    void serialise(auto& a) { a("scales", scales, "pca", pca); }
};

} // namespace refrain
