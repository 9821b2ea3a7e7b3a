#include "core/pipeline/labels/SidecarUpdater.h"

#include "core/labels/UnitMatching.h"
#include "core/project/Part.h"
#include "core/text/Text.h"

#include <QCborArray>
#include <QCborValue>
#include <QDir>

#include <cmath>

namespace refrain {
namespace {

constexpr PartKind sidecarRowsKind{"label_files", 1};

/// Returns a file's rows without their extras. Each has the id of the label that it became, or 0.
Labels decodeRows(const QByteArray& bytes)
{
    const auto number = [](const QCborValue& value) {
        return value.isNull() ? std::nullopt : std::optional(value.toDouble());
    };
    Labels rows;
    for (const QCborArray list = QCborValue::fromCbor(bytes).toArray(); const QCborValue row : list) {
        rows.push_back({{row[1].toDouble(), row[2].toDouble(), row[3].toString(), number(row[4]), number(row[5])},
                        row[0].toInteger()});
        rows.back().channel = number(row[6]);
    }
    return rows;
}

QByteArray encodeRows(const Labels& rows)
{
    const auto cell = [](const auto& number) { return number ? QCborValue(*number) : QCborValue(nullptr); };
    QCborArray list;
    for (const ProjectLabel& row : rows)
        list << QCborArray{row.id,          row.onsetS,       row.offsetS,      row.name,
                           cell(row.lowHz), cell(row.highHz), cell(row.channel)};
    return list.toCborValue().toCbor(QCborValue::UseFloat);
}

/// Whether two boxes differ by no more than the rounding of an export. An unknown channel equals channel 1.
bool isSameBox(const Box& a, const Box& b)
{
    const auto same = [](std::optional<double> x, std::optional<double> y) {
        return std::abs(x.value_or(-1) - y.value_or(-1)) < 1e-6;
    };
    return same(a.onsetS, b.onsetS) && same(a.offsetS, b.offsetS) && same(a.lowHz, b.lowHz) &&
           same(a.highHz, b.highHz) && a.channel.value_or(1) == b.channel.value_or(1);
}

/// Returns the index in `old` of the label that each of `now` continues, or noPartner. Identical labels are paired
/// first, and then those that mark the same sound.
std::vector<int> pairLabels(const Labels& now, const Labels& old)
{
    const auto identity = [](const Label& label) {
        return std::tuple(label.onsetS, label.offsetS, label.name, label.lowHz, label.highHz, label.channel);
    };
    std::multimap<decltype(identity({})), int> unpaired;
    for (int i = 0; i < std::ssize(old); ++i)
        unpaired.emplace(identity(old[i]), i);
    std::vector<int> partners(now.size(), noPartner);
    std::vector<NumberedBox> a, b;
    QHash<QString, int> names;
    const auto numbered = [&](const Label& label, int index) {
        if (!names.contains(label.name))
            names.insert(label.name, static_cast<int>(names.size()));
        return NumberedBox{label, names[label.name], index};
    };
    for (int i = 0; i < std::ssize(now); ++i) {
        if (const auto [twin, end] = unpaired.equal_range(identity(now[i])); twin != end)
            partners[i] = unpaired.extract(twin).mapped();
        else
            a.push_back(numbered(now[i], i));
    }
    for (const auto& [ignored, index] : unpaired)
        b.push_back(numbered(old[index], index));
    std::ranges::stable_sort(a, {}, &Box::onsetS);
    const std::vector<int> similar = findPartners(a, b);
    for (std::size_t i = 0; i < a.size(); ++i)
        if (similar[i] != noPartner)
            partners[a[i].index] = b[similar[i]].index;
    return partners;
}

/// Works out the change that takes one recording's labels from a file's old rows to its new ones.
class RowMerge {
public:
    /// Gives each row that has a label that label's id. The others are listed in `newRows`.
    /// With `claimsAnyName`, a new row may be a label that has since been renamed.
    RowMerge(Labels& rows, const Labels& oldRows, const Labels& labels, bool claimsAnyName)
    {
        for (const ProjectLabel& label : labels)
            unclaimed_[label.id] = &label;
        const std::vector<int> partners = pairLabels(rows, oldRows);
        std::vector<bool> continued(oldRows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (partners[i] == noPartner) {
                newRows.push_back(&rows[i]);
                continue;
            }
            continued[partners[i]] = true;
            rows[i].id = oldRows[partners[i]].id;
            followRow(rows[i], oldRows[partners[i]]);
        }
        std::vector<Id> editedWithoutRow;
        for (std::size_t i = 0; i < oldRows.size(); ++i) {
            const auto label = unclaimed_.find(oldRows[i].id);
            if (continued[i] || label == unclaimed_.end())
                continue;
            if (isSameBox(*label->second, oldRows[i]) && label->second->name == oldRows[i].name)
                removed.push_back(*unclaimed_.extract(label).mapped());
            else
                editedWithoutRow.push_back(label->first);
        }
        claimLabels(claimsAnyName);
        overruled += std::ranges::count_if(editedWithoutRow, [&](Id id) { return unclaimed_.contains(id); });
    }

    std::vector<ProjectLabel*> newRows;
    Labels changed;
    Labels removed;
    Index overruled = 0; ///< The changes to the file that gave way to an edit in the project.

private:
    void followRow(const ProjectLabel& row, const ProjectLabel& oldRow)
    {
        const bool moved = !isSameBox(row, oldRow), renamed = row.name != oldRow.name;
        const auto claimed = unclaimed_.extract(row.id);
        if (!claimed) {
            overruled += moved || renamed;
            return;
        }
        ProjectLabel label = *claimed.mapped();
        if (moved && isSameBox(label, oldRow))
            static_cast<Box&>(label) = row;
        if (renamed && label.name == oldRow.name)
            label.name = row.name;
        overruled += (moved && !isSameBox(label, row)) || (renamed && label.name != row.name);
        if (!label.extras.isEmpty() || !row.extras.join(QString()).isEmpty())
            label.extras.resize(row.extras.size());
        const bool sameExtras = label.extras.isEmpty() || label.extras == row.extras;
        if (!sameExtras || !isSameBox(label, *claimed.mapped()) || label.name != claimed.mapped()->name) {
            label.extras = row.extras;
            changed.push_back(std::move(label));
        }
    }

    /// A new row may be a label that the person drew in the project and then exported. It is not added twice.
    void claimLabels(bool underAnyName)
    {
        Labels rows, labels;
        for (const ProjectLabel* row : newRows)
            rows.push_back(*row);
        for (const auto& [id, label] : unclaimed_)
            labels.push_back(*label);
        const std::vector<int> partners = pairLabels(rows, labels);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (partners[i] != noPartner && (underAnyName || labels[partners[i]].name == rows[i].name)) {
                overruled += labels[partners[i]].name != rows[i].name || !isSameBox(labels[partners[i]], rows[i]);
                unclaimed_.erase(newRows[i]->id = labels[partners[i]].id);
            }
        }
        std::erase_if(newRows, [](const ProjectLabel* row) { return row->id != 0; });
    }

    std::map<Id, const ProjectLabel*> unclaimed_;
};

} // namespace

Labels fitToSet(Project& project, Id set, const Recording& recording, const std::vector<Label>& labels,
                const QStringList& extraColumns)
{
    LabelSet target = *project.state().labelSet(set);
    std::vector<qsizetype> indices;
    for (const QString& column : extraColumns) {
        // A table may repeat a column's name.
        qsizetype index = target.extraColumns.indexOf(column);
        while (index >= 0 && std::ranges::count(indices, index) > 0)
            index = target.extraColumns.indexOf(column, index + 1);
        indices.push_back(index >= 0 ? index : target.extraColumns.size());
        if (index < 0)
            target.extraColumns << column;
    }
    if (target.extraColumns != project.state().labelSet(set)->extraColumns)
        project.put(target);
    Labels fitted;
    for (const Label& label : labels) {
        ProjectLabel& stored = fitted.emplace_back(ProjectLabel{label});
        stored.extras = QStringList(indices.empty() ? 0 : target.extraColumns.size());
        for (qsizetype column = 0; column < std::ssize(indices); ++column)
            stored.extras[indices[column]] = label.extras.value(column);
        if (recording.info.channels == 1)
            stored.channel.reset();
    }
    return fitted;
}

SidecarUpdater::SidecarUpdater(Project& project) : project_(project)
{
    QCborArray files;
    try {
        files =
            unpackPart(sidecarRowsKind, project.state().results.value(sidecarRowsKind.name)).value("files").toArray();
    } catch (const LaterVersion&) {
        throw;
    } catch (const Error&) { // A damaged record counts as none, which update() reports where it matters.
    }
    for (const QCborValue file : std::as_const(files))
        if (const Id set = file[0].toInteger(), recording = file[1].toInteger();
            project.state().labelSet(set) && project.state().recording(recording))
            rows_[{set, recording, file[3].toString()}] = file[2].toByteArray();
}

void SidecarUpdater::update(Id set, const Recording& recording, const SidecarLabels& file)
{
    const Source owner(set, recording.id, file.isBesideAnother ? baseName(file.path) : QString());
    const auto tell = [&](const QString& message) { notes_ << QDir::toNativeSeparators(file.path) + ": " + message; };
    if (const auto [other, isFirst] = updatedFrom_.try_emplace(owner, file.path); !isFirst)
        return tell(Tr::tr("was not read, because %1 labels the same recording.").arg(baseName(other->second)));

    const auto labels = project_.state().labels(set, recording.id);
    const bool readBefore = rows_.contains(owner);
    const auto record = rows_.lower_bound({set, recording.id, QString()});
    const bool hasRecord = file.isBesideAnother || (record != rows_.end() && std::get<0>(record->first) == set &&
                                                    std::get<1>(record->first) == recording.id);
    const Labels oldRows = decodeRows(rows_[owner]);
    Labels rows = fitToSet(project_, set, recording, file.labels, file.extraColumns);
    RowMerge merge(rows, oldRows, *labels, oldRows.empty() && (readBefore || !hasRecord) && !file.isBesideAnother);
    // Without a record, as in a format 1 project, a row added to the file looks like a label deleted from the project.
    if (!hasRecord && !labels->empty() && !merge.newRows.empty()) {
        tell(Tr::tr("rows that are not in the project, where they may have been deleted: %L1. To add them, use Import "
                    "labels in the window, or analyse into a new folder.")
                 .arg(std::exchange(merge.newRows, {}).size()));
    }
    LabelChange change{set, recording.id, merge.removed};
    for (const ProjectLabel* row : merge.newRows)
        change.added.push_back(*row);
    change.added.insert(change.added.end(), merge.changed.begin(), merge.changed.end());
    if (!change.added.empty() || !change.removed.empty()) {
        project_.changeLabels(change);
        if (readBefore)
            tell(Tr::tr("has changed, so “%1” was updated. Labels added: %2. Changed: %3. Removed: %4.")
                     .arg(project_.state().labelSet(set)->name, QLocale().toString(std::ssize(merge.newRows)),
                          QLocale().toString(std::ssize(merge.changed)),
                          QLocale().toString(std::ssize(merge.removed))));
    }
    if (merge.overruled > 0)
        tell(Tr::tr("rows that differ from labels edited or deleted in the project, whose edits were kept: %L1")
                 .arg(merge.overruled));
    for (std::size_t i = 0; i < merge.newRows.size(); ++i)
        merge.newRows[i]->id = change.added[i].id;
    const QByteArray encoded = encodeRows(rows);
    changed_ = std::exchange(rows_[owner], encoded) != encoded || changed_;
}

void SidecarUpdater::store()
{
    if (!changed_)
        return;
    QCborArray files;
    for (const auto& [owner, rows] : rows_)
        files << QCborArray{std::get<0>(owner), std::get<1>(owner), rows, std::get<2>(owner)};
    project_.setResult(sidecarRowsKind.name, packPart(sidecarRowsKind, {{"files", files}}));
}

} // namespace refrain
