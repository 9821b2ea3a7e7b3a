#include "core/pipeline/labels/LabelExport.h"

#include "core/audio/WavWriter.h"
#include "core/pipeline/common/FileNames.h"
#include "core/tables/Csv.h"
#include "core/tables/Table.h"
#include "core/text/Text.h"

#include <QDir>

#include <cmath>

namespace refrain {
namespace {

constexpr Index mostClipSamples = 100'000'000;

/// A set's extra columns, with one for the confidence if the set has any. All files of an export have the same.
class ExportedColumns {
public:
    ExportedColumns(const ProjectState& project, const LabelSet& set) : headings_(set.extraColumns)
    {
        const auto hasConfidence = [&](const Recording& recording) {
            return std::ranges::any_of(*project.labels(set.id, recording.id),
                                       [](const ProjectLabel& label) { return label.confidence.has_value(); });
        };
        if (confidenceColumn(headings_) < 0 &&
            (set.holdsProposals() || std::ranges::any_of(project.recordings, hasConfidence)))
            headings_ << "Confidence";
        confidence_ = confidenceColumn(headings_);
    }

    const QStringList& headings() const { return headings_; }
    bool hasConfidence() const { return confidence_ >= 0; }

    /// Returns a label's confidence, from a model or from the table that it was read from. It may be empty.
    QString confidence(const ProjectLabel& label) const
    {
        return label.confidence ? csvNumber(*label.confidence, 4) : label.extras.value(confidence_);
    }

    QStringList cells(const ProjectLabel& label) const
    {
        QStringList cells = label.extras;
        cells.resize(headings_.size());
        if (hasConfidence())
            cells[confidence_] = confidence(label);
        return cells;
    }

private:
    QStringList headings_;
    int confidence_;
};

LabelTable exportedTable(const ProjectState& project, const LabelSet& set, const ExportedColumns& columns,
                         std::span<const Recording> recordings, LabelFormat format)
{
    LabelTable table{.extraColumns = columns.headings(), .nameColumn = set.nameColumn};
    if (recordings.size() == 1)
        table.durationS = recordings.front().info.durationS();
    const bool raven = format == LabelFormat::Raven;
    const bool namesFiles = !raven || set.extraColumns.contains("Begin File", Qt::CaseInsensitive) ||
                            set.extraColumns.contains("Begin Path", Qt::CaseInsensitive);
    for (const Recording& recording : recordings) {
        const QString file = namesFiles ? (raven ? recording.name() : recording.path) : QString();
        for (const auto labels = project.labels(set.id, recording.id); const ProjectLabel& source : *labels) {
            Label& label = table.rows.emplace_back(LabelRow{file, source}).label;
            label.extras = columns.cells(source);
            if (raven) { // Raven would draw a label without a band as a line at 0 Hz.
                label.lowHz = label.lowHz.value_or(0);
                label.highHz = label.highHz.value_or(recording.info.sampleRate / 2.0);
            }
        }
    }
    return table;
}

std::vector<PlannedFile> planTables(const ProjectState& project, const LabelSet& set,
                                    const std::vector<Recording>& recordings, LabelFormat format, const QDir& folder)
{
    const std::map<LabelFormat, QString> extensions = {{LabelFormat::Csv, ".csv"},
                                                       {LabelFormat::Raven, ".selections.txt"},
                                                       {LabelFormat::Audacity, ".txt"},
                                                       {LabelFormat::TextGrid, ".TextGrid"}};
    const auto shared = std::make_shared<const ProjectState>(project);
    const ExportedColumns columns(project, set);
    const auto planned = [&](const QString& stem, const std::vector<Recording>& these) {
        return PlannedFile{folder.filePath(stem + safeFileName(set.name) + extensions.at(format)),
                           [shared, set, columns, these, format](const QString& path) {
                               writeFile(path,
                                         writeLabels(exportedTable(*shared, set, columns, these, format), format));
                           }};
    };
    if (format == LabelFormat::Csv && recordings.size() > 1)
        return {planned({}, recordings)};
    std::vector<PlannedFile> files;
    DistinctNames stems;
    files.reserve(recordings.size());
    for (const Recording& recording : recordings)
        files.push_back(planned(stems.take(QFileInfo(recording.path).completeBaseName()) + '.', {recording}));
    return files;
}

/// Writes clips. It keeps the last recording open, since its clips follow one another.
class ClipCutter {
public:
    void cut(const SoundSource& recording, int channel, Index firstFrame, Index frames, const QString& path)
    {
        if (std::exchange(openPath_, recording.path) != recording.path)
            channels_.clear();
        AudioFile& audio = channels_.try_emplace(channel, recording, channel).first->second;
        std::vector<float> samples(frames);
        audio.read(firstFrame, samples);
        writeExactWav(path, samples, audio.info().sampleRate);
    }

private:
    QString openPath_;
    std::map<int, AudioFile> channels_;
};

std::vector<PlannedFile> planClips(const ProjectState& project, Id set, const std::vector<Recording>& recordings,
                                   const QDir& folder)
{
    const auto cutter = std::make_shared<ClipCutter>();
    const int analysedChannel = project.parameters()[keys::channel];
    const ExportedColumns columns(project, *project.labelSet(set));
    std::vector<PlannedFile> files;
    DistinctNames paths;
    QHash<QString, QString> folders;
    const bool withChannel =
        std::ranges::any_of(recordings, [](const Recording& each) { return each.info.channels > 1; });
    Table index(QStringList{"clip", "file", "onset_s", "offset_s", "label"} +
                (columns.hasConfidence() ? QStringList{"confidence"} : QStringList()) +
                (withChannel ? QStringList{"channel"} : QStringList()));
    for (const Recording& recording : recordings) {
        const auto frameAt = [&](double timeS) {
            return std::clamp<Index>(std::llround(timeS * recording.info.sampleRate), 0, recording.info.frames);
        };
        const QString stem = safeFileName(QFileInfo(recording.path).completeBaseName());
        const auto labels = project.labels(set, recording.id);
        for (const ProjectLabel& label : *labels) {
            const Index first = frameAt(label.onsetS), frames = frameAt(label.offsetS) - first;
            if (frames <= 0)
                continue;
            if (frames > mostClipSamples)
                failOn(recording.path, Tr::tr("has a label at %1 s that is too long for a clip, which may have up "
                                              "to 100 million samples")
                                           .arg(label.onsetS));
            if (!folders.contains(label.name))
                folders[label.name] = paths.take(safeFileName(label.name));
            const QString clip =
                paths.take(folders[label.name] + '/' + stem + QString::asprintf("_%09.3fs", label.onsetS)) + ".wav";
            const int channel = recording.channelOf(label.channel, analysedChannel);
            files.push_back({folder.filePath(clip), [=, source = recording.sound()](const QString& path) {
                                 cutter->cut(source, channel, first, frames, path);
                             }});
            index.add(clip).add(recording.path).add({label.onsetS, 9}).add({label.offsetS, 9}).add(label.name);
            if (columns.hasConfidence())
                index.add(columns.confidence(label));
            if (withChannel)
                index.add(channel == mixedChannels ? Cell() : Cell(channel));
            index.endRow();
        }
    }
    if (files.empty())
        fail(Tr::tr("These labels have no length, so there are no clips to cut."));
    files.push_back({folder.filePath("clips.csv"), [csv = index.csv()](const QString& path) { writeFile(path, csv); }});
    return files;
}

} // namespace

std::vector<PlannedFile> planLabelExport(const ProjectState& project, const LabelExport& request, const QString& folder)
{
    std::vector<Recording> recordings = project.recordings;
    std::erase_if(recordings, [&](const Recording& recording) {
        return (request.recording && recording.id != request.recording) ||
               project.labels(request.set, recording.id)->empty();
    });
    if (recordings.empty())
        fail(request.recording ? Tr::tr("That set has no labels in this recording.")
                               : Tr::tr("That set has no labels."));
    return request.format ? planTables(project, *project.labelSet(request.set), recordings, *request.format, folder)
                          : planClips(project, request.set, recordings, folder);
}

QStringList existingFiles(const std::vector<PlannedFile>& files)
{
    QStringList paths;
    for (const PlannedFile& file : files)
        if (QFileInfo::exists(file.path))
            paths << file.path;
    return paths;
}

void writePlannedFiles(const std::vector<PlannedFile>& files, const Task& task)
{
    for (std::size_t i = 0; i < files.size(); ++i) {
        task.progress(static_cast<double>(i) / static_cast<double>(files.size()));
        makeFolder(QFileInfo(files[i].path).absolutePath());
        files[i].write(files[i].path);
    }
}

} // namespace refrain
