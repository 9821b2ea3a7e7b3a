#include "core/pipeline/labels/LabelImport.h"

#include "core/base/Error.h"
#include "core/labels/LabelFile.h"
#include "core/labels/Sidecars.h"
#include "core/pipeline/labels/Import.h"
#include "core/text/Text.h"

#include <QDir>
#include <QJsonArray>

namespace refrain {
namespace {

std::map<Id, Labels> byRecordingId(std::map<int, std::vector<Label>>&& placed, const ProjectState& project)
{
    std::map<Id, Labels> labels;
    for (auto& [index, list] : placed) {
        Labels& own = labels[project.recordings[index].id];
        own.reserve(list.size());
        for (Label& label : std::exchange(list, {}))
            own.push_back({std::move(label)});
    }
    return labels;
}

/// Returns the index of the recording for a file's rows that name none, or a negative number.
int ownRecording(const QString& path, const LabelTargets& targets)
{
    return targets.infos.size() == 1 ? 0 : targets.matcher.namedLike(path);
}

int indexOfRecording(const ProjectState& project, Id id)
{
    const auto found = std::ranges::find(project.recordings, id, &Recording::id);
    return found == project.recordings.end() ? -1 : static_cast<int>(found - project.recordings.begin());
}

LabelFileImport previewFile(const QString& path, const ProjectState& project, const LabelTargets& targets,
                            const LabelImportOptions& options, QStringList& problems)
{
    const int chosen = indexOfRecording(project, options.recording), named = ownRecording(path, targets);
    const int own = chosen >= 0 ? chosen : named >= 0 ? named : indexOfRecording(project, options.fallbackRecording);
    LabelReadOptions reading = options.reading;
    reading.findRecording = [&](const QString& name) {
        const std::optional<AudioInfo> info = targets.infoOf(name, path, own);
        return info ? info : targets.infoOf({}, path, chosen);
    };
    LabelFileImport file{QFileInfo(path).absoluteFilePath(), readLabelFile(path, reading)};
    LabelTable& table = file.table;
    if (options.nameColumn != table.nameColumn && table.nameColumnChoices.contains(options.nameColumn)) {
        reading.nameColumn = options.nameColumn;
        table = readLabelFile(path, reading);
    }
    const qsizetype recordings = recordingsIn(table).size();
    if (chosen < 0 && named < 0 && own >= 0 && recordings == 0 && !table.rows.empty())
        problems << Tr::tr("%1 does not say which recording it is for. Check that %2 is the right one.")
                        .arg(baseName(path), project.recordings[own].name());
    QStringList notes = describeSkipped(path, table) + describeUnnamed(path, table);
    file.labels = byRecordingId(placeLabels(table, targets, own, chosen >= 0 && recordings <= 1, notes), project);
    problems << notes.replaceInStrings(QDir::toNativeSeparators(path), baseName(path));
    table.rows = {};
    return file;
}

bool holdsLabel(const Labels& labels, const Label& label)
{
    const auto [first, end] = std::equal_range(labels.begin(), labels.end(), label,
                                               [](const Label& a, const Label& b) { return a.onsetS < b.onsetS; });
    return std::any_of(first, end, [&](const Label& other) {
        return std::tie(other.offsetS, other.name, other.lowHz, other.highHz) ==
                   std::tie(label.offsetS, label.name, label.lowHz, label.highHz) &&
               shareChannelAndBand(other, label);
    });
}

/// Lists the files in the provenance. Its `file` is the first import's file, or the folder of several.
void recordFiles(Provenance& provenance, const LabelImport& preview)
{
    QStringList paths = provenance.details["imported"].toVariant().toStringList();
    for (const LabelFileImport& file : preview.files)
        paths << file.path;
    paths.removeDuplicates();
    provenance.details["imported"] = QJsonArray::fromStringList(paths);
    if (provenance.file.isEmpty() && !paths.isEmpty())
        provenance.file = paths.size() == 1 ? paths.front() : QFileInfo(paths.front()).path();
}

} // namespace

bool isLabelFile(const QString& path)
{
    return labelExtensions().contains(QFileInfo(path).suffix().toLower()) && !QFileInfo(path).isDir();
}

LabelTable readLabelFileFor(const QString& path, const std::vector<Recording>& recordings, LabelReadOptions options)
{
    const LabelTargets targets = labelTargets(recordings);
    const int own = ownRecording(path, targets);
    options.findRecording = [&](const QString& name) { return targets.infoOf(name, path, own); };
    return readLabelFile(path, options);
}

std::map<Id, Labels> labelsByRecording(const LabelTable& table, const ProjectState& project, QStringList& notes)
{
    const LabelTargets targets = labelTargets(project.recordings);
    const int own = ownRecording(table.path, targets);
    if (own < 0 && !table.rows.empty() && recordingsIn(table).isEmpty())
        fail(Tr::tr("The labels do not say which recording they belong to. Add a “file” column."));
    return byRecordingId(placeLabels(table, targets, own, false, notes), project);
}

LabelImport previewLabelImport(const ProjectState& project, const LabelImportOptions& options, const Task& task)
{
    LabelImport preview;
    const LabelTargets targets = labelTargets(project.recordings);
    for (const QString& path : options.paths) {
        task.check();
        try {
            preview.files.push_back(previewFile(path, project, targets, options, preview.problems));
        } catch (const Error& error) {
            preview.problems << error.what();
        }
    }
    return preview;
}

void rememberMappings(const LabelImport& preview)
{
    QMap<QString, ColumnChoices> byLayout;
    for (const LabelFileImport& file : preview.files)
        if (file.table.mapping.hasOwnHeadings)
            byLayout[file.table.mapping.layout] = file.table.mapping.choices;
    for (const auto& [layout, choices] : byLayout.asKeyValueRange())
        rememberChoices(layout, choices);
}

Index importLabels(Project& project, LabelSet set, const LabelImport& preview)
{
    Index added = 0;
    project.edit([&] {
        for (const LabelFileImport& file : preview.files)
            if (set.nameColumn.isEmpty() && !file.table.choicesAreTiers)
                set.nameColumn = file.table.nameColumn;
        recordFiles(set.provenance, preview);
        const Id id = project.put(set);
        for (const LabelFileImport& file : preview.files) {
            for (const auto& [recording, labels] : file.labels) {
                const auto known = project.state().labels(id, recording);
                std::vector<Label> fresh;
                std::ranges::copy_if(labels, std::back_inserter(fresh),
                                     [&](const Label& label) { return !holdsLabel(*known, label); });
                if (project.state().recording(recording))
                    added += std::ssize(addLabels(project, id, recording, fresh, file.table.extraColumns).added);
            }
        }
    });
    return added;
}

} // namespace refrain
