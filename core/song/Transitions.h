#pragma once
// What follows what, and how predictably.

#include "core/song/Similarity.h"

#include <map>

namespace refrain {

struct Transitions {
    /// Nothing is counted from the end of one string to the start of the next.
    explicit Transitions(std::span<const Symbols> strings);

    std::map<int, Index> counts;                ///< Of each symbol that occurs.
    std::map<std::pair<int, int>, Index> pairs; ///< From, to.
    std::map<int, Index> departures;            ///< The pairs that start with each symbol.
    Index total = 0;

    /// That `from` is followed by `to`.
    double probability(int from, int to) const;

    // Plug-in estimates, which are too low where a sample is small for its repertoire.
    /// If every symbol of the repertoire were as common.
    double zeroOrderBits() const;
    /// From how common each symbol is.
    double firstOrderBits() const;
    /// Of a symbol, given the one before it.
    double secondOrderBits() const;
};

} // namespace refrain
