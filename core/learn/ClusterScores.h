#pragma once
// How well two ways of sorting the same items into groups agree.

#include "core/base/Matrix.h"

#include <vector>

namespace refrain {

/// How many items have each pair of ids.
struct Contingency {
    struct Cell {
        int a;
        int b;
        Index count;
    };

    /// One id per item from each side. Ids count from 0, and may leave gaps.
    Contingency(std::span<const int> a, std::span<const int> b);

    Index items = 0;
    std::vector<Cell> cells; ///< Those that are not empty, ordered by a and then b.
    std::vector<Index> totalsA;
    std::vector<Index> totalsB;
};

/// Vinh, Epps and Bailey 2010, with the arithmetic mean of the entropies. 0 is chance and 1 is the same grouping.
double adjustedMutualInformation(const Contingency& table);
/// Hubert and Arabie 1985.
double adjustedRandIndex(const Contingency& table);

/// Rosenberg and Hirschberg 2007.
struct VMeasure {
    double homogeneity = 0;  ///< 1 if each group of b lies within one of a.
    double completeness = 0; ///< 1 if each group of a lies within one of b.
    double harmonicMean = 0;
};
VMeasure vMeasure(const Contingency& table);

constexpr int noPartner = -1;

/// For each id of a, the id of b or noPartner, in the one-to-one matching that agrees on most items
/// (the Hungarian method). Ids that share no item are not matched, and neither is `excludedB`.
std::vector<int> bestMatching(const Contingency& table, int excludedB = noPartner);
/// Cohen 1960, where each id of a means the same as its partner.
double cohensKappa(const Contingency& table, std::span<const int> partners);

} // namespace refrain
