#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// Centres features and gives them like spreads, such that a row has a length of about 1.
struct Standardiser {
    std::vector<float> means;
    std::vector<float> scales;

    /// `groupSizes` add up to the columns. Each group gets the same share of the length, whatever its size and units.
    static Standardiser fit(MatrixView features, std::span<const Index> groupSizes);
    void apply(Matrix& features) const;

    void archive(auto& a) { a(means, scales); }
};

} // namespace refrain
