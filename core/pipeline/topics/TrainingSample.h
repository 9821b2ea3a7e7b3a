#pragma once
// Learning from more audio than fits in memory: the model learns from excerpts, and then labels everything.

#include "core/pipeline/model/Analysis.h"
#include "core/pipeline/topics/FeatureStage.h"

namespace refrain {

struct TrainingExcerpt {
    Index source = 0; ///< The index of its recording.
    Portion portion;

    void serialise(auto& a) { a(source, portion); }
};

/// Returns every recording whole, or if that is too much, a stratified random sample of excerpts. A sample is explained
/// in `notes`, and its hours are recorded in `fitted`.
std::vector<TrainingExcerpt> chooseExcerpts(std::span<const Recording> recordings, Parameters& fitted,
                                            QStringList& notes);
bool learnedFromExcerpts(const Parameters& fitted);

} // namespace refrain
