#pragma once

#include "core/project/Project.h"
#include <span>

namespace refrain {

/// Returns the headings of the extra columns of all sets of units, each once.
QStringList extraColumnsOf(const ProjectState& project);
/// Returns a label's cell in an extra column. It is empty if the set has no such column.
QString extraCell(const LabelSet& set, const Label& label, const QString& column);
/// Writes a cell of each label, and adds the column to the sets that lack it. A proposal becomes a correction, as
/// with any other edit. Returns references to the edited labels.
std::vector<LabelRef> setExtraCells(Project& project, std::span<const LabelRef> refs, const QString& column,
                                    const QString& text);

} // namespace refrain
