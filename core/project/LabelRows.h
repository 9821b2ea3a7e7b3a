#pragma once
// The labels of a project as the rows of a table.

#include "core/project/ProjectState.h"

namespace refrain {

enum class LabelColumn { Name, Set, Recording, Onset, Offset, Length, Low, High, Confidence };

struct LabelQuery {
    Id recording = 0; ///< 0 for all.
    Id set = 0;       ///< 0 for all that are shown.
    QString text;     ///< Part of the name, in any letter case.
    LabelColumn sortBy = LabelColumn::Recording;
    bool descending = false;
};

/// One row. It points into the state that it came from.
struct ListedLabel {
    const LabelSet* set;
    const Recording* recording;
    const ProjectLabel* label;

    LabelRef ref() const { return {set->id, recording->id, label->id}; }
};

/// Returns the rows that match. Ties are in order of recording and onset. While labelling blind, only the active set is
/// listed.
std::vector<ListedLabel> listLabels(const ProjectState& project, const LabelQuery& query);
/// Returns a cell's number. It is empty in a column of text, and where the label has no such number.
std::optional<double> numberIn(LabelColumn column, const ProjectLabel& label);

} // namespace refrain
