#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// For each species, the logit from which it counts as present: where F1 is best on these held-out windows, drawn
/// towards the one that is best for all species the fewer windows it has. `targets` are as in Examples.
std::vector<float> chooseThresholds(const Matrix& logits, const Matrix& targets);

} // namespace refrain
