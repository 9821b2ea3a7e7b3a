#pragma once

#include "core/song/Similarity.h"

#include <map>

namespace refrain {

/// Counts of which symbol follows which, and the entropies that they give.
struct Transitions {
    /// Nothing is counted from the end of one string to the start of the next.
    explicit Transitions(std::span<const Symbols> strings);

    std::map<int, Index> counts;                ///< How often each symbol occurs.
    std::map<std::pair<int, int>, Index> pairs; ///< How often the first symbol is followed by the second.
    std::map<int, Index> departures;            ///< How many pairs start with each symbol.
    Index total = 0;

    /// Returns how often `from` is followed by `to`.
    Index count(int from, int to) const;
    /// Returns the probability that `from` is followed by `to`.
    double probability(int from, int to) const;

    // The entropies are plug-in estimates, which are too low where a sample is small for its repertoire.
    /// Returns the entropy that the repertoire would have if all its symbols were equally common.
    double zeroOrderBits() const;
    /// Returns the entropy of the symbols' frequencies.
    double firstOrderBits() const;
    /// Returns the entropy of a symbol, given the one before it.
    double secondOrderBits() const;
};

} // namespace refrain
