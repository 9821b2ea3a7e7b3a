#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <cstdint>
#include <vector>

namespace refrain {

/// A hierarchical clustering of units into types. Its leaves are small, tight clusters, and the two clusters that are
/// hardest to tell apart are merged until one is left. Any number of types is a cut of this tree, so changing that
/// number needs no new analysis.
struct TypeTree {
    struct Merge {
        int kept = 0;
        int absorbed = 0;
        /// The gap between the two groups in standard deviations along Fisher's discriminant, weighted by the cube
        /// root of the variance that it explains, so that a few odd units do not make a type.
        float separation = 0;

        void serialise(auto& a) { a("kept", kept, "absorbed", absorbed, "separation", separation); }
    };

    Matrix whitening;          ///< The transform that whitens the covariance within leaves.
    Matrix centres;            ///< Each leaf's mean, after whitening.
    std::vector<int> sizes;    ///< The number of units in each leaf.
    std::vector<Merge> merges; ///< The merges in order. A cluster is identified by one of its leaves.

    /// Fits a tree to one or more points of a UnitSpace, in time proportional to their number.
    static TypeTree fit(MatrixView points, std::uint64_t seed, const Task& task = {});

    int leafCount() const { return static_cast<int>(sizes.size()); }
    /// Returns the nearest leaf to each point.
    std::vector<std::int32_t> leavesOf(MatrixView points) const;
    /// Returns the number of types left if merging stops at the first pair with at least this separation.
    /// A few pairs that are separated by less than `doubtful` are merged too, if all the others are far clearer.
    int typeCount(float separation, float doubtful = 0) const;
    /// Returns each leaf's type when the tree is cut into `count` types. They are numbered from 0, commonest first.
    std::vector<int> typesOfLeaves(int count) const;

    void serialise(auto& a) { a("whitening", whitening, "centres", centres, "sizes", sizes, "merges", merges); }
};

} // namespace refrain
