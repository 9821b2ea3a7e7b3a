#pragma once
// The steps that training and cross-validation share. Each takes the places of some of a training set's windows.

#include "core/pipeline/network/NetworkTraining.h"
#include "core/pipeline/species/Embedding.h"
#include "core/pipeline/species/TrainingSet.h"

namespace refrain {

/// In the cache's folder.
QString standardCheckpointFolder();

/// It sees no other windows, and no tracks but theirs.
Embedding learnEmbedding(const TrainingSet& set, std::span<const Index> windows, const TrainingOptions& options,
                         const Context& context);
/// A row for every window of the set.
Matrix embedWindows(const TrainingSet& set, const Embedding& embedding, const Task& task);
/// From those rows. With a codebook there are also `wanted` decoys, which stand for the animals that are not in the
/// set, and as many pairs laid over each other, as animals call together.
Examples examplesOf(const TrainingSet& set, const Embedding& embedding, const Matrix& features,
                    std::span<const Index> windows, Index wanted);
Classifier learnClassifier(const TrainingSet& set, const Embedding& embedding, const Matrix& features,
                           std::span<const Index> windows, const Task& task);

/// Calls `work` for each fold: side by side while that is cheap in memory, and otherwise in turn.
void forEachFold(const TrainingSet& set, int folds, const Context& context,
                 const std::function<void(int fold, const Context&)>& work);

} // namespace refrain
