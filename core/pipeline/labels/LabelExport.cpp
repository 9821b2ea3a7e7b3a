#include "core/pipeline/labels/LabelExport.h"

#include "core/audio/WavWriter.h"
#include "core/tables/Csv.h"
#include "core/text/Text.h"

#include <QDir>

#include "core/pipeline/common/FileNames.h"
#include <cmath>

namespace refrain {
namespace {

constexpr Index mostClipSamples = 100'000'000;

LabelTable exportedTable(const ProjectState& project, const LabelSet& set, std::span<const Recording> recordings,
                         LabelFormat format)
{
    LabelTable table{.extraColumns = set.extraColumns, .nameColumn = set.nameColumn};
    const bool raven = format == LabelFormat::Raven;
    const bool namesFiles = !raven || set.extraColumns.contains("Begin File", Qt::CaseInsensitive) ||
                            set.extraColumns.contains("Begin Path", Qt::CaseInsensitive);
    if (set.holdsProposals())
        table.extraColumns << "Confidence";
    for (const Recording& recording : recordings) {
        const QString file = namesFiles ? (raven ? recording.name() : recording.path) : QString();
        for (const auto labels = project.labels(set.id, recording.id); const ProjectLabel& source : *labels) {
            Label& label = table.rows.emplace_back(LabelRow{file, source}).label;
            label.extras.resize(table.extraColumns.size());
            if (set.holdsProposals() && source.confidence)
                label.extras.last() = csvNumber(*source.confidence, 4);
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
    const std::map<LabelFormat, QString> endings = {{LabelFormat::Csv, ".csv"},
                                                    {LabelFormat::Raven, ".selections.txt"},
                                                    {LabelFormat::Audacity, ".txt"},
                                                    {LabelFormat::TextGrid, ".TextGrid"}};
    const auto shared = std::make_shared<const ProjectState>(project);
    const auto planned = [&](const QString& stem, const std::vector<Recording>& these) {
        return PlannedFile{folder.filePath(stem + safeFileName(set.name) + endings.at(format)),
                           [shared, set, these, format](const QString& path) {
                               writeFile(path, writeLabels(exportedTable(*shared, set, these, format), format));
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

/// Keeps the last recording open, since its clips follow one another.
class ClipCutter {
public:
    explicit ClipCutter(int channel) : channel_(channel) {}

    void cut(const SoundSource& recording, Index firstFrame, Index frames, const QString& path)
    {
        if (recording.path != openPath_) {
            audio_ = std::make_unique<AudioFile>(recording, channel_);
            openPath_ = recording.path;
        }
        std::vector<float> samples(frames);
        audio_->read(firstFrame, samples);
        writeWav(path, samples, audio_->info().sampleRate);
    }

private:
    int channel_;
    QString openPath_;
    std::unique_ptr<AudioFile> audio_;
};

std::vector<PlannedFile> planClips(const ProjectState& project, Id set, const std::vector<Recording>& recordings,
                                   const QDir& folder)
{
    const auto cutter = std::make_shared<ClipCutter>(project.parameters()[keys::channel]);
    std::vector<PlannedFile> files;
    DistinctNames paths;
    QHash<QString, QString> folders;
    QString index = "clip,file,onset_s,offset_s,label\n";
    for (const Recording& recording : recordings) {
        const auto frameAt = [&](double timeS) {
            return std::clamp<Index>(std::llround(timeS * recording.info.sampleRate), 0, recording.info.frames);
        };
        const QString stem = safeFileName(QFileInfo(recording.path).completeBaseName());
        for (const auto labels = project.labels(set, recording.id); const Label& label : *labels) {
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
            files.push_back({folder.filePath(clip), [=, source = recording.sound()](const QString& path) {
                                 cutter->cut(source, first, frames, path);
                             }});
            index += csvLine({clip, recording.path, csvNumber(label.onsetS), csvNumber(label.offsetS), label.name});
        }
    }
    if (files.empty())
        fail(Tr::tr("These labels have no length, so there are no clips to cut."));
    files.push_back({folder.filePath("clips.csv"), [index](const QString& path) { writeFile(path, index.toUtf8()); }});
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
