#include "core/pipeline/labels/LabelImport.h"

#include "core/base/Error.h"
#include "core/labels/LabelFile.h"
#include "core/labels/Sidecars.h"
#include "core/pipeline/labels/Import.h"
#include "core/text/Text.h"

#include <QFileInfo>
#include <QJsonArray>

namespace refrain {
namespace {

/// Returns the recording with the longest stem that the label file's name begins with, or null.
const Recording* recordingNamedBy(const ProjectState& project, const QString& path)
{
    const QFileInfo file(path);
    const QString name = file.fileName();
    const Recording* best = nullptr;
    std::pair<qsizetype, bool> bestRank;
    for (const Recording& recording : project.recordings) {
        const QFileInfo audio(recording.path);
        const QString stem = audio.completeBaseName();
        const std::pair rank(stem.size(), audio.absolutePath() == file.absolutePath());
        if (name.size() > stem.size() && name.startsWith(stem, Qt::CaseInsensitive) &&
            !name[stem.size()].isLetterOrNumber() && rank > bestRank) {
            best = &recording;
            bestRank = rank;
        }
    }
    return best;
}

void assignRecordings(LabelTable& table, const QString& path, const ProjectState& project,
                      const LabelImportOptions& options, QStringList& problems)
{
    const Recording* chosen = project.recording(options.recording);
    const bool overrides = chosen && recordingsIn(table).size() <= 1;
    const Recording* unnamed = chosen ? chosen : recordingNamedBy(project, path);
    if (!unnamed) {
        unnamed = project.recording(options.fallbackRecording);
        if (unnamed && project.recordings.size() > 1 && recordingsIn(table).isEmpty())
            problems << Tr::tr("%1 does not say which recording it is for. Check that %2 is the right one.")
                            .arg(baseName(path), unnamed->name());
    }
    for (LabelRow& row : table.rows)
        if (unnamed && (overrides || row.file.isEmpty()))
            row.file = unnamed->path;
}

LabelFileImport previewFile(const QString& path, const ProjectState& project, const LabelImportOptions& options,
                            QStringList& problems)
{
    LabelFileImport file{QFileInfo(path).absoluteFilePath(), readLabelFile(path)};
    LabelTable& table = file.table;
    if (options.nameColumn != table.nameColumn && table.nameColumnChoices.contains(options.nameColumn))
        table = readLabelFile(path, {options.nameColumn});
    problems << describeSkipped(baseName(path), table);
    assignRecordings(table, path, project, options, problems);
    file.labels = labelsByRecording(table, project, problems);
    table.rows.clear();
    for (auto& [id, labels] : file.labels) {
        const Recording& recording = *project.recording(id);
        const double durationS = recording.info.durationS();
        if (table.wholeRecordings)
            for (Label& label : labels)
                label.offsetS = durationS;
        if (const auto late = std::erase_if(labels, [&](const Label& label) { return label.onsetS > durationS; }))
            problems << Tr::tr("%1: labels left out because they start after the end of %2: %3")
                            .arg(baseName(path), recording.name(), QString::number(late));
    }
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

std::map<Id, Labels> labelsByRecording(const LabelTable& table, const ProjectState& project, QStringList& notes)
{
    QHash<QString, Id> recordings;
    const auto lookUp = [&](const QString& file) -> Id {
        if (file.isEmpty()) {
            if (project.recordings.size() != 1)
                fail(Tr::tr("The labels do not say which recording they belong to. Add a “file” column."));
            return project.recordings.front().id;
        }
        // A table from another computer has other folders, and may name the WAV file that became this FLAC file.
        const auto named = [&](const Recording& recording) { return namesRecording(file, recording.path); };
        const auto matches = std::ranges::count_if(project.recordings, named);
        if (matches == 0)
            notes << Tr::tr("The labels of %1 were left out, because it is not among the recordings.").arg(file);
        return matches == 0   ? 0
               : matches == 1 ? std::ranges::find_if(project.recordings, named)->id
                              : project.recordingNamed(file).id;
    };
    std::map<Id, Labels> labels;
    for (const LabelRow& row : table.rows) {
        if (!recordings.contains(row.file))
            recordings[row.file] = lookUp(row.file);
        if (const Id recording = recordings[row.file]; recording != 0)
            labels[recording].push_back({row.label});
    }
    return labels;
}

LabelImport previewLabelImport(const ProjectState& project, const LabelImportOptions& options, const Task& task)
{
    LabelImport preview;
    for (const QString& path : options.paths) {
        task.check();
        try {
            preview.files.push_back(previewFile(path, project, options, preview.problems));
        } catch (const Error& error) {
            preview.problems << error.what();
        }
    }
    return preview;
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
