#pragma once
// A dendrogram with bootstrap support.

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <cstdint>
#include <vector>

namespace refrain {

/// Nodes 0 to n - 1 are the leaves, and node n + i is joins[i]. Heights rise, so the last join is the root.
struct Dendrogram {
    struct Join {
        int left = 0;
        int right = 0;
        double height = 0;
        double support = 0; ///< The share of replicates that have a branch with just these leaves.
    };
    std::vector<Join> joins;
    /// Pearson's, between the distances and the heights at which leaves meet. NaN if either is constant.
    double copheneticCorrelation = 0;

    /// From one side of the drawing to the other.
    std::vector<int> leafOrder() const;
};

/// Average linkage (UPGMA) on a symmetric matrix, in time that grows with its size.
std::vector<Dendrogram::Join> averageLinkage(Matrix distances);

/// Average linkage on the root-mean-square differences between the rows of a matrix of similarities. Each replicate
/// draws its columns anew, with replacement. A branch of no length, as among identical rows, gets no support.
/// Time grows with the cube of the rows, of which there must be at least two.
Dendrogram bootstrappedDendrogram(const Matrix& similarities, int replicates, std::uint64_t seed,
                                  const Task& task = {});

} // namespace refrain
