#pragma once
// Scores for the agreement between two clusterings, a and b, of the same items.

#include "core/base/Matrix.h"

#include <vector>

namespace refrain {

/// A sparse contingency table: the number of items with each pair of cluster ids.
struct Contingency {
    struct Cell {
        int a;
        int b;
        Index count;
    };

    /// Counts the pairs (a[i], b[i]). Ids are non-negative and may leave gaps.
    Contingency(std::span<const int> a, std::span<const int> b);

    Index items = 0;
    std::vector<Cell> cells; ///< The non-empty cells, ordered by a and then b.
    std::vector<Index> totalsA;
    std::vector<Index> totalsB;
};

/// Returns the adjusted mutual information (Vinh, Epps and Bailey 2010), normalised by the arithmetic mean of the
/// entropies. It is 0 for chance agreement and 1 for identical clusterings.
double adjustedMutualInformation(const Contingency& table);
/// Returns the adjusted Rand index (Hubert and Arabie 1985).
double adjustedRandIndex(const Contingency& table);

/// The V-measure (Rosenberg and Hirschberg 2007) and its two parts.
struct VMeasure {
    double homogeneity = 0;  ///< 1 if each cluster of b lies within one cluster of a.
    double completeness = 0; ///< 1 if each cluster of a lies within one cluster of b.
    double harmonicMean = 0;
};
VMeasure vMeasure(const Contingency& table);

constexpr int noPartner = -1;

/// Returns each a id's partner in b, or noPartner, in the one-to-one matching that agrees on the most items (the
/// Hungarian method). Ids that share no item are never matched, and neither is `excludedB`.
std::vector<int> bestMatching(const Contingency& table, int excludedB = noPartner);
/// Returns Cohen's (1960) kappa, where an item agrees if its b id is the partner of its a id.
double cohensKappa(const Contingency& table, std::span<const int> partners);

} // namespace refrain
