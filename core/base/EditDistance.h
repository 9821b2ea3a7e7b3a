#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

namespace refrain {

/// Returns the Levenshtein distance between two sequences of non-negative ids: the fewest insertions, deletions and
/// substitutions that turn one into the other. Time is proportional to length * distance / 64.
Index editDistance(std::span<const int> a, std::span<const int> b, const Task& task = {});

} // namespace refrain
