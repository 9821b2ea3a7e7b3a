#pragma once
// Learning from more audio than fits in memory: the model learns from excerpts, and then labels everything.

#include "core/pipeline/model/Analysis.h"
#include "core/pipeline/topics/FeatureStage.h"

namespace refrain {

struct TrainingExcerpt {
    Index source = 0; ///< Its recording's place among the recordings.
    Portion portion;

    void serialise(auto& a) { a(source, portion); }
};

/// Every recording whole, or if that is too much, excerpts in which each moment is as likely as any other and which
/// lie evenly over the list. The latter is explained in `notes`, and leaves its hours in `fitted`.
std::vector<TrainingExcerpt> chooseExcerpts(std::span<const Recording> recordings, Parameters& fitted,
                                            QStringList& notes);
bool learnedFromExcerpts(const Parameters& fitted);

} // namespace refrain
