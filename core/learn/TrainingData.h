#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// The training data of a Classifier. Both matrices have a row per window.
struct TrainingData {
    /// The target for a species that may or may not call in a window. Training ignores it.
    static constexpr float unknown = -1;

    Matrix features;
    Matrix targets; ///< A column per species: 1, 0 or `unknown`.

    /// Returns a weight for each target, such that a species' positive and negative windows have equal total weight.
    /// Unknown targets get 0, and a column that has both kinds averages 1.
    Matrix balancedWeights() const;
};

} // namespace refrain
