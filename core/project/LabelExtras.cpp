#include "core/project/LabelExtras.h"

#include "core/project/LabelEdits.h"

namespace refrain {

QStringList extraColumnsOf(const ProjectState& project)
{
    QStringList columns;
    for (const LabelSet& set : project.labelSets)
        if (!set.holdsStructure())
            columns << set.extraColumns;
    columns.removeDuplicates();
    // A channel that was read from a table is part of the box, and is not to be typed over.
    columns.removeIf(
        [](const QString& column) { return column.isEmpty() || column.compare("Channel", Qt::CaseInsensitive) == 0; });
    return columns;
}

QString extraCell(const LabelSet& set, const Label& label, const QString& column)
{
    return label.extras.value(set.extraColumns.indexOf(column));
}

std::vector<LabelRef> setExtraCells(Project& project, std::span<const LabelRef> refs, const QString& column,
                                    const QString& text)
{
    return editLabels(project, refs, [&](LabelChange& change) {
        QStringList columns = project.state().labelSet(change.set)->extraColumns;
        if (!columns.contains(column))
            columns << column;
        for (const Id id : {change.set, shownAs(project.state(), change.set)}) {
            if (LabelSet set = *project.state().labelSet(id); std::exchange(set.extraColumns, columns) != columns)
                project.put(set);
        }
        for (ProjectLabel& label : change.added) {
            label.extras.resize(columns.size());
            label.extras[columns.indexOf(column)] = text;
        }
    });
}

} // namespace refrain
