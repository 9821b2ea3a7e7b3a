#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <optional>
#include <vector>

namespace refrain {

struct WindowMatch {
    Index window = 0;
    /// The cosine of the angle between the two windows, so that a near and a far singer match: 1 for the same shape.
    float similarity = 0;
};

/// Returns the windows of `frames` that are most like `example`, best first, in features where silence is 0. No two
/// overlap by more than a third, and none overlaps `ownWindow` by more. That is the example's own index, if it has one.
std::vector<WindowMatch> bestWindows(MatrixView example, MatrixView frames, Index most,
                                     std::optional<Index> ownWindow = {}, const Task& task = {});

} // namespace refrain
