#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// What a classifier learns from. Both matrices have a row per window.
struct Examples {
    /// A target for a species that may or may not call in the window.
    static constexpr float unknown = -1;

    Matrix features;
    Matrix targets; ///< A column per species: 1, 0 or `unknown`.

    /// Of the shape of `targets`. Each species' windows weigh as much together as those without it, and a column's
    /// weights average 1.
    Matrix balancedWeights() const;
};

} // namespace refrain
