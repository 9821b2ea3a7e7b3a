#pragma once
// Gradient-boosted trees by XGBoost, which only this file's source sees.

#include "core/base/Task.h"
#include "core/learn/Examples.h"

#include <cstdint>
#include <memory>
#include <string>

namespace refrain {

/// One model per species, each in XGBoost's binary JSON, which its later releases undertake to read.
std::vector<std::string> fitTrees(const Examples& examples, const Task& task = {});

/// Safe to share between threads.
class Forests {
public:
    /// It is an Error if a model cannot be read, or takes another number of features.
    Forests(const std::vector<std::string>& models, Index featureCount);

    /// A row per row of `features`, and a column per species.
    Matrix logits(MatrixView features) const;

private:
    std::vector<std::shared_ptr<void>> boosters_;
};

} // namespace refrain
