#pragma once
// Two label sets of a project side by side, for the Compare panel and `refrain-cli evaluate`.

#include "core/pipeline/topics/TopicClasses.h"
#include "core/scene/data/MatrixData.h"

namespace refrain {

struct ComparisonRequest {
    Id reference = 0;
    Id judged = 0;
    bool mergeDoubtful = false;
    NameMerges merges;
};

struct Comparison {
    Agreement agreement;
    Index recordings = 0;
    QString trainingNote; ///< Says so where a model is judged on what it learned from.
    MatrixData confusion;
    std::map<std::pair<int, int>, std::vector<LabelRef>> cellUnits; ///< By row and column of `confusion`.
    std::optional<TopicClasses> topics;                             ///< Against the reference.

    MatrixData topicsByType() const;
    MatrixData bayesConfusion() const;
};

/// Over the recordings that both sets cover: those with labels, or for a model those that it analysed.
/// `analysis` may be null.
Comparison compareSets(const ProjectState& project, const Analysis* analysis, const ComparisonRequest& request,
                       const Task& task);

/// Each entry is OLD=NEW.
NameMerges parseNameMerges(const QStringList& entries);

} // namespace refrain
