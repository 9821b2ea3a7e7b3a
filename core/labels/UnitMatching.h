#pragma once
// Matches the units of two labellings of one recording, by the rule of Box.h.

#include "core/base/Task.h"
#include "core/labels/Box.h"
#include "core/learn/ClusterScores.h"

namespace refrain {

/// A unit whose name has been replaced by a number.
struct NumberedBox : Box {
    int name = 0;  ///< Equal names have equal numbers on both sides.
    int index = 0; ///< For the caller, such as the unit's index before sorting.
};

/// Returns boxes, or anything derived from Box, in the order that matchUnits() needs. All have the name 0.
std::vector<NumberedBox> numberedBoxes(const auto& boxes)
{
    std::vector<NumberedBox> numbered;
    numbered.reserve(boxes.size());
    for (const Box& box : boxes)
        numbered.push_back({box, 0, static_cast<int>(numbered.size())});
    std::ranges::stable_sort(numbered, {}, [](const Box& box) {
        return std::tie(box.onsetS, box.offsetS, box.lowHz, box.highHz, box.channel);
    });
    return numbered;
}

/// How the units of sides a and b correspond. Two units touch if they share time, a channel and a band.
struct UnitMatching {
    /// For each unit of a, the index in b of the one unit that marks the same sound, or noPartner.
    std::vector<int> partners;
    /// For each unit of a, the name in b that covers most of it, or noPartner.
    std::vector<int> coveringNames;
    std::vector<int> extras; ///< The indices of the units of b that touch none of a.
    Index splits = 0;        ///< The number of units of a that hold the greater part of several units of b.
    Index merges = 0;        ///< The number of units of b that hold the greater part of several units of a.
};

/// Matches two lists that are ordered by onset, in time proportional to the units and their overlaps.
UnitMatching matchUnits(std::span<const NumberedBox> a, std::span<const NumberedBox> b, const Task& task = {});

/// Returns the `partners` of matchUnits() alone.
std::vector<int> findPartners(std::span<const NumberedBox> a, std::span<const NumberedBox> b, const Task& task = {});

/// Calls `visit` with the indices of each unit of a and each unit of b that touch. Both are ordered by onset.
void visitTouching(std::span<const NumberedBox> a, std::span<const NumberedBox> b,
                   const std::function<void(int inA, int inB)>& visit);

/// Returns the intersection over union of two boxes' bands, or 1 if either has no band.
double bandOverlap(const Box& a, const Box& b);

} // namespace refrain
