#pragma once
// Finds phrases from repeats and pauses. The cuts are those that give the shortest description of a sequence, when
// each phrase is either spelled out or given as an edited copy of the phrase before it.

#include "core/base/Task.h"
#include "core/song/Similarity.h"

namespace refrain {

/// One singer's units, with no long gap among them.
struct UnitSequence {
    Symbols types;
    std::vector<double> pausesS; ///< The silence before each unit. The first is not used.
};

/// Returns, for each sequence, the index of the first unit of each phrase. Time and memory are linear in the number of
/// units.
std::vector<std::vector<Index>> findPhrases(std::span<const UnitSequence> sequences, const Task& task = {});

} // namespace refrain
