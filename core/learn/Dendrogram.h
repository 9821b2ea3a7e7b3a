#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <cstdint>
#include <vector>

namespace refrain {

/// A dendrogram with bootstrap support. Nodes 0 to n - 1 are the leaves, and node n + i is joins[i]. The joins are in
/// order of height, so the last is the root.
struct Dendrogram {
    struct Join {
        int left = 0;
        int right = 0;
        double height = 0;
        double support = 0; ///< The fraction of replicates that have a branch with exactly these leaves.
    };
    std::vector<Join> joins;
    /// Pearson's r between the leaves' distances and the heights at which they join. It is NaN if either is constant.
    double copheneticCorrelation = 0;

    /// Returns the leaves in drawing order, in which no branches cross.
    std::vector<int> leafOrder() const;
};

/// Clusters by average linkage (UPGMA), in time proportional to the size of the symmetric distance matrix.
std::vector<Dendrogram::Join> averageLinkage(Matrix distances);

/// Clusters the rows of a similarity matrix by average linkage on their root-mean-square differences. Each bootstrap
/// replicate resamples the columns with replacement. A branch of zero length, as among identical rows, gets no support.
/// There must be at least two rows, and time is cubic in their number.
Dendrogram bootstrappedDendrogram(const Matrix& similarities, int replicates, std::uint64_t seed,
                                  const Task& task = {});

} // namespace refrain
