#include "core/labels/Sidecars.h"

#include "core/audio/AudioFolder.h"
#include "core/base/Error.h"
#include "core/labels/LabelFile.h"

#include <QDir>
#include <QSet>

namespace refrain {
namespace {

QString foldedStem(const QString& stem)
{
    return stem.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// Returns the table's labels for a recording. If the table names only one, they are all taken, since the recording
/// may have been renamed.
std::vector<Label> labelsOfRecording(LabelTable& table, const QString& recordingPath)
{
    const QStringList named = recordingsIn(table);
    QSet<QString> others;
    for (const QString& name : named)
        if (named.size() > 1 && !namesRecording(name, recordingPath))
            others << name;
    std::vector<Label> labels;
    for (LabelRow& row : table.rows)
        if (!others.contains(row.file))
            labels.push_back(std::move(row.label));
    return labels;
}

} // namespace

const QStringList& labelExtensions()
{
    static const QStringList extensions{"csv", "txt", "tsv", "textgrid", "svl"};
    return extensions;
}

SidecarFinder::CandidatesByStem SidecarFinder::listFolder(const QString& folder)
{
    const QFileInfoList files = QDir(folder).entryInfoList(QDir::Files, QDir::Name);
    QSet<QString> recordingStems;
    for (const QFileInfo& file : files)
        if (recordingExtensions().contains(file.suffix().toLower()))
            recordingStems << foldedStem(file.completeBaseName());

    CandidatesByStem candidates;
    for (const QFileInfo& file : files) {
        if (!labelExtensions().contains(file.suffix().toLower()))
            continue;
        // The longest stem wins: "a.b.csv" belongs to "a.b.wav" if that exists, and else to "a.wav".
        const QString name = file.fileName();
        for (qsizetype end = name.lastIndexOf('.'); end > 0; --end) {
            const QString kind = name.sliced(end + 1), folded = kind.toCaseFolded();
            if (name[end] != '.' && !(name[end] == '_' && folded == "annotations.csv")) // As DAS names them.
                continue;
            const QString stem = foldedStem(name.first(end));
            if (!kind.front().isDigit()) {
                if (!kindSpellings_.contains(folded))
                    kindSpellings_[folded] = kind;
                candidates[stem] << Candidate{name, kindSpellings_[folded]};
            }
            if (recordingStems.contains(stem))
                break;
        }
    }
    return candidates;
}

std::vector<SidecarLabels> SidecarFinder::find(const QString& recordingPath, QStringList& warnings)
{
    const QFileInfo recording(recordingPath);
    const QString folder = recording.absolutePath();
    if (!folders_.contains(folder))
        folders_[folder] = listFolder(folder);
    std::vector<SidecarLabels> found;
    for (const Candidate& candidate : folders_[folder].value(foldedStem(recording.completeBaseName()))) {
        const QString path = QDir(folder).filePath(candidate.fileName);
        try {
            LabelTable table = readLabelFile(path);
            warnings << describeSkipped(path, table);
            found.push_back(
                {path, candidate.kind, labelsOfRecording(table, recordingPath), table.extraColumns, table.nameColumn});
        } catch (const Error& error) {
            warnings << error.what();
        }
    }
    return found;
}

} // namespace refrain
