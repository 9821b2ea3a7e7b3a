#pragma once
// The labels of a project as the rows of a table.

#include "core/project/ProjectState.h"

#include <functional>

namespace refrain {

/// The columns that every table has. Those of LabelQuery::added are numbered on from the last.
enum class LabelColumn { Name, Set, Recording, Onset, Offset, Length, Low, High, Confidence };
constexpr int fixedLabelColumns = static_cast<int>(LabelColumn::Confidence) + 1;

/// One row. It points into the state that it came from.
struct ListedLabel {
    const LabelSet* set;
    const Recording* recording;
    const ProjectLabel* label;

    LabelRef ref() const { return {set->id, recording->id, label->id}; }
};

/// A further column: a measurement if it has `number`, and otherwise the sets' extra column of this title.
struct AddedColumn {
    QString title;
    std::function<std::optional<double>(const ListedLabel&)> number;
    int decimals = 0;
};

struct LabelQuery {
    Id recording = 0; ///< 0 for all.
    Id set = 0;       ///< 0 for all that are shown.
    QString text;     ///< Part of the name, in any letter case.
    LabelColumn sortBy = LabelColumn::Recording;
    bool descending = false;
    std::vector<AddedColumn> added;
    LabelColumn filterBy = LabelColumn::Length;
    /// What that column must hold: a number, "> 5", "<= 5", "2..5" or "2 to 5", or else part of its text.
    QString condition;

    /// Returns an added column, or null for a fixed one.
    const AddedColumn* addedAt(LabelColumn column) const;
    /// Returns a cell's number, which is empty if it holds none. A confidence is in per cent.
    std::optional<double> numberIn(LabelColumn column, const ListedLabel& row) const;
    /// Returns a cell's text, which is empty in a column of numbers.
    QString textIn(LabelColumn column, const ListedLabel& row) const;
};

/// Returns the rows that match. Ties are in order of recording and onset. While labelling blind, only the active set is
/// listed.
std::vector<ListedLabel> listLabels(const ProjectState& project, const LabelQuery& query);

} // namespace refrain
