#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <cstdint>
#include <vector>

namespace refrain {

/// Unit types at every grain. Units fall into small, tight groups, the leaves, and the two groups that are hardest to
/// tell apart are merged until one is left. Any number of types is a cut of that tree, and needs no analysis.
struct TypeTree {
    struct Merge {
        int kept = 0;
        int absorbed = 0;
        /// The gap between the two groups in standard deviations along Fisher's discriminant, weighted by the cube
        /// root of the variance that it explains, so that a few odd units do not make a type.
        float separation = 0;

        void serialise(auto& a) { a("kept", kept, "absorbed", absorbed, "separation", separation); }
    };

    Matrix whitening; ///< Evens out the spread within leaves.
    Matrix centres;   ///< Of the leaves, whitened.
    std::vector<int> sizes;
    std::vector<Merge> merges; ///< In order, naming each group by one of its leaves.

    /// From points of a UnitSpace, at least one. Time grows in proportion to their number.
    static TypeTree fit(MatrixView points, std::uint64_t seed, const Task& task = {});

    int leafCount() const { return static_cast<int>(sizes.size()); }
    std::vector<std::int32_t> leavesOf(MatrixView points) const;
    /// The number of types left when merging stops at the first pair that is this well separated.
    int typeCount(float separation) const;
    /// Each leaf's type when there are `count`, the commonest being 0.
    std::vector<int> typesOfLeaves(int count) const;

    void serialise(auto& a) { a("whitening", whitening, "centres", centres, "sizes", sizes, "merges", merges); }
};

} // namespace refrain
