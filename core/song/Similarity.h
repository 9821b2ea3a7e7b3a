#pragma once
// How alike two strings of units, or of themes, are.

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <vector>

namespace refrain {

/// Types of unit or themes, numbered from 0, in the order in which they were sung.
using Symbols = std::vector<int>;

/// 1 - edits / the length of the longer string. A substitution costs 1, or else costs(a, b).
double levenshteinSimilarity(const Symbols& a, const Symbols& b, const Matrix& costs = {});

/// The costs of Garland et al. 2017: 1 - exp(-scale x d), where d is the Euclidean distance between two rows of
/// `measurements` (types x measurements) once each column is z-scored. NaN means not measured: a pair is compared on
/// the columns that both have, scaled up to the full number, and costs 1 if there are none.
Matrix substitutionCosts(Matrix measurements, double scale);

/// Twice the symbols that both use, over the sum of the two repertoires.
double diceIndex(Symbols a, Symbols b);

struct DistinctString {
    Index first = 0; ///< Where it first occurs.
    Index count = 0;
};
/// Commonest first, and the earlier of two that are equally common.
std::vector<DistinctString> distinctStrings(std::span<const Symbols> strings);

/// The index of the string with the greatest summed similarity to the others, of which there must be at least one.
/// Only the 1,000 commonest different strings take part.
Index setMedian(std::span<const Symbols> strings, const Matrix& costs = {}, const Task& task = {});

/// With each run of one symbol cut to `longest`.
Symbols withShortRuns(const Symbols& symbols, int longest);

} // namespace refrain
