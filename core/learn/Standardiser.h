#pragma once

#include "core/base/Matrix.h"

#include <cstdint>

namespace refrain {

/// Consecutive features of one kind.
struct FeatureGroup {
    std::int64_t size = 0;
    /// Its features are scaled to a length of 1, so that they say which sounds there are and not how loud.
    bool levelled = false;

    void serialise(auto& a) { a(size, levelled); }
};

/// Centres features and gives them like spreads, such that a row has a length of about 1. Each group gets the same
/// share of that, whatever its size and units.
struct Standardiser {
    std::vector<FeatureGroup> groups;
    std::vector<float> means;
    std::vector<float> scales;

    /// Learns from `features`, and standardises them. The groups add up to their columns.
    static Standardiser fit(Matrix& features, std::vector<FeatureGroup> groups);
    void apply(Matrix& features) const;
    bool fits(Index featureCount) const;

    void serialise(auto& a) { a(groups, means, scales); }
};

} // namespace refrain
