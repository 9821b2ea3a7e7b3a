#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// Returns each species' detection threshold, as a logit. It maximises F1 on these held-out windows, and is shrunk
/// towards the best common threshold for a species with few positive windows. `targets` are as in TrainingData.
std::vector<float> chooseThresholds(const Matrix& logits, const Matrix& targets);

} // namespace refrain
