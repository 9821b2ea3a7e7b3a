#pragma once

#include "core/learn/Pca.h"

namespace refrain {

/// The space in which units are compared: few dimensions, in which a varied song has a total variance of 1.
struct UnitSpace {
    std::vector<float> scales; ///< For each value of a descriptor.
    Pca pca;

    /// From descriptors, one a row.
    static UnitSpace fit(MatrixView descriptors);
    Matrix project(MatrixView descriptors) const;

    void serialise(auto& a) { a("scales", scales, "pca", pca); }
};

/// Moves each of one recording's points towards those like it among the `radius` units before and after it.
/// A singer repeats a phrase, and the repeats together show a unit better than one noisy rendition does.
Matrix blendRepeats(MatrixView points, Index radius);

} // namespace refrain
