#pragma once
// How topics relate to the names in a set of labels. A document's class is the label that holds its midpoint.

#include "core/labels/Agreement.h"
#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Numbers names as they are met. Class 0 is the sound between labels.
class ClassNames {
public:
    explicit ClassNames(NameMerges merges = {});
    std::vector<int> ofDocuments(const RecordingTopics& result, const Labels& labels);
    const QStringList& names() const { return names_; }

private:
    NameMerges merges_;
    QStringList names_;
    QHash<QString, int> numbers_;
};

struct TopicClasses {
    QStringList names;
    Matrix meanMixtures; ///< Classes x K, over all labelled recordings.

    /// The scores of predicting a document's class from its mixture, by Bayes' theorem. Each recording is scored by a
    /// classifier that never saw its labels. A lone recording is cut in two halves.
    struct HeldOut {
        Matrix confusion; ///< Documents, by their own class and then the most probable one.
        double accuracy = 0;
        double commonestClassShare = 0;  ///< The accuracy of always guessing the commonest class.
        double songBalancedAccuracy = 0; ///< For song against the sound between labels.
        double nameAccuracy = 0;         ///< For the most probable name, over the documents inside labels.
    } heldOut;
};
/// Relates the topics to a set's names, over the analysed recordings that have labels. It is empty if there are none.
std::optional<TopicClasses> relateTopics(const Analysis& analysis, const ProjectState& project, Id labelSet,
                                         const NameMerges& merges, const Task& task);

} // namespace refrain
