#pragma once

#include "core/learn/Pca.h"

namespace refrain {

/// The space in which units are compared: the principal components of their weighted descriptors. A varied song has a
/// total variance of about 1 in it.
struct UnitSpace {
    std::vector<float> scales; ///< The factor for each value of a descriptor.
    Pca pca;

    /// Fits a space to descriptors, one per row.
    static UnitSpace fit(MatrixView descriptors);
    Matrix project(MatrixView descriptors) const;

    void serialise(auto& a) { a("scales", scales, "pca", pca); }
};

/// Returns one recording's points, each averaged with the similar ones among the `radius` units on each side (non-local
/// means). A singer repeats phrases, and the repeats together describe a unit better than one noisy rendition does.
Matrix blendRepeats(MatrixView points, Index radius);

} // namespace refrain
