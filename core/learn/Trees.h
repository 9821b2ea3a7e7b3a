#pragma once
// Gradient-boosted trees. Trees.cpp is the only file that uses XGBoost.

#include "core/base/Task.h"
#include "core/learn/TrainingData.h"

#include <cstdint>
#include <memory>
#include <string>

namespace refrain {

/// Fits one model per species, and returns each in XGBoost's UBJSON format, which later releases promise to read.
std::vector<std::string> fitTrees(const TrainingData& examples, const Task& task = {});

/// The models from fitTrees(), loaded for prediction. It is thread-safe.
class BoostedTrees {
public:
    /// Loads the models. Throws Error if one is unreadable or does not take `featureCount` features.
    BoostedTrees(const std::vector<std::string>& models, Index featureCount);

    /// Returns logits, with a row per row of `features` and a column per species.
    Matrix logits(MatrixView features) const;

private:
    std::vector<std::shared_ptr<void>> boosters_;
};

} // namespace refrain
