#pragma once

#include "core/base/Matrix.h"

#include <cstdint>

namespace refrain {

/// A run of consecutive features of one kind.
struct FeatureGroup {
    std::int64_t size = 0;
    /// Whether each row of the group is first scaled to a norm of 1, so that loudness does not count.
    bool l2Normalised = false;

    void serialise(auto& a) { a(size, l2Normalised); }
};

/// Centres features and scales them to similar variances, so that a row has a norm near 1. Each group contributes
/// equally to that norm, whatever its size and units.
struct Standardiser {
    std::vector<FeatureGroup> groups;
    std::vector<float> means;
    std::vector<float> scales;

    /// Fits to `features` and standardises them in place. The groups' sizes must add up to the number of columns.
    static Standardiser fit(Matrix& features, std::vector<FeatureGroup> groups);
    void apply(Matrix& features) const;
    /// Returns whether it takes `featureCount` features, which one from a damaged file may not.
    bool fits(Index featureCount) const;

    void serialise(auto& a) { a(groups, means, scales); }
};

} // namespace refrain
