#pragma once
// Which units of two labellings of one recording are the same sound.

#include "core/base/Task.h"
#include "core/learn/ClusterScores.h"

namespace refrain {

struct NamedSpan {
    double onsetS;
    double offsetS;
    int name;  ///< Equal names have equal ids on both sides.
    int index; ///< The caller's own.
};

struct UnitMatching {
    /// For each unit of a, the position in b of its one-to-one match (intersection over union at least 0.5), or
    /// noPartner.
    std::vector<int> partners;
    /// For each unit of a, the name in b that covers most of it, or noPartner.
    std::vector<int> coveringNames;
    std::vector<int> extras; ///< Positions of the units of b that touch none of a.
    Index splits = 0;        ///< Units of a that hold the greater part of several units of b.
    Index merges = 0;        ///< The same from b to a.
};

/// Both sides are ordered by onset. Takes time in proportion to the units and their overlaps.
UnitMatching matchUnits(std::span<const NamedSpan> a, std::span<const NamedSpan> b, const Task& task);

} // namespace refrain
