#pragma once

#include "core/base/Matrix.h"

#include <vector>

namespace refrain {

/// Returns, for each row of band powers, whether it was recorded, or nothing if they all were. A row was not if it lies
/// in digital silence or within `edgeFrames` of it, where the window overlaps the cut.
///
/// Silence between clean tones counts as recorded. Such sound was synthesised or filtered, so it has no noise of its
/// own to be measured, and the silence is its true background.
std::vector<bool> recordedFrames(const Matrix& power, Index edgeFrames);

} // namespace refrain
