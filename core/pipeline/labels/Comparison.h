#pragma once
// Scores one label set of a project against another, for the Compare panel and `refrain-cli evaluate`.

#include "core/pipeline/topics/TopicClasses.h"

namespace refrain {

struct ComparisonRequest {
    Id reference = 0;
    Id judged = 0;
    bool mergeDoubtful = false;
    NameMerges merges;
};

/// How many labels of each side were not scored.
struct LeftOut {
    Index reference = 0;
    Index judged = 0;

    bool any() const { return reference + judged > 0; }
};

struct Comparison {
    QString referenceName;
    QString judgedName;
    Agreement agreement;
    /// The labels of each cell of agreement.confusion.
    std::vector<std::vector<LabelRef>> cellUnits;
    Index recordings = 0;

    /// Whether a side is the work of a model that learned from the recordings that are compared.
    bool onTrainingData = false;
    Index examplesGiven = 0; ///< How many labelled examples that model learned from.
    QString examplesFrom;
    LeftOut examples; ///< The labels that mark the same sound as one of those examples.
    LeftOut copies;   ///< The labels that both sides hold, or that one side copied from the model's on the other.
    /// Whether one side is a consensus that was made from the other, so that their boundaries are the same by design.
    bool sharesBoundaries = false;
    bool holdsCorrections = false; ///< Whether a side has labels of a model that a person corrected or accepted.
    /// Sentences for the user about what the model learned from, what was left out, and what a person corrected.
    QStringList notes;

    std::optional<TopicClasses> topics; ///< How the topics relate to the reference's names.

    /// Whether any labels were left to score.
    bool isScored() const { return recordings > 0; }
};

/// Returns the sets that are compared by default: people's labels, and the model's untouched output. Either may be 0.
ComparisonRequest defaultComparison(const ProjectState& project);

/// Compares over the recordings that both sets cover: those with labels, or for a model those that it analysed.
/// Labels that would agree by construction are left out of both sides. `analysis` may be null.
Comparison compareSets(const ProjectState& project, const Analysis* analysis, const ComparisonRequest& request,
                       const Task& task);

/// Returns the scores, with null for each that the labels cannot give, and the facts behind the notes.
QJsonObject comparisonJson(const Comparison& comparison);

/// Parses entries of the form OLD=NEW.
NameMerges parseNameMerges(const QStringList& entries);

} // namespace refrain
