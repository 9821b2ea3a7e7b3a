#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

namespace refrain {

/// The fewest insertions, deletions and substitutions that turn one sequence of ids (from 0) into the other.
/// Takes time in proportion to length times distance, over 64.
Index editDistance(std::span<const int> a, std::span<const int> b, const Task& task = {});

} // namespace refrain
