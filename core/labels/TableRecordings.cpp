#include "core/labels/TableRecordings.h"

#include "core/audio/AudioFolder.h"
#include "core/audio/StartTime.h"
#include "core/base/Error.h"
#include "core/labels/RecordingMatcher.h"
#include "core/labels/RecordingName.h"

#include <QDir>

namespace refrain {

TableRecordings::TableRecordings(const QString& tablePath, const LabelReadOptions& options)
    : tablePath_(tablePath), sampleRate_(options.sampleRate),
      lookUp_(options.findRecording ? options.findRecording : recordingsBeside(tablePath))
{
}

const TableRecordings::Facts& TableRecordings::of(const QString& name)
{
    const auto [entry, isNew] = known_.try_emplace(name);
    Facts& facts = entry->second;
    if (!isNew)
        return facts;
    if (const std::optional<AudioInfo> info = lookUp_(name))
        facts = {info->sampleRate, info->durationS(), info->startTime};
    if (!facts.startTime)
        facts.startTime = findStartTime({}, baseName(name.isEmpty() ? tablePath_ : name));
    if (sampleRate_ > 0)
        facts.sampleRate = sampleRate_;
    return facts;
}

RecordingLookup recordingsBeside(const QString& labelPath)
{
    return [labelPath, neighbours = std::optional<RecordingMatcher>()](const QString& name) mutable {
        const QDir folder = QFileInfo(labelPath).absoluteDir();
        if (!neighbours) {
            QStringList paths;
            for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
                if (recordingExtensions().contains(file.suffix().toLower()))
                    paths << file.filePath();
            neighbours.emplace(paths);
        }
        QString path = folder.filePath(QString(name).replace('\\', '/'));
        if (!QFileInfo(path).isFile())
            path = neighbours->paths().value(name.isEmpty() ? neighbours->namedLike(labelPath)
                                                            : neighbours->match({name}, labelPath).front());
        try {
            return path.isEmpty() ? std::nullopt : std::optional(AudioFile(path).info());
        } catch (const Error&) { // The rows that need the recording are reported.
            return std::optional<AudioInfo>();
        }
    };
}

} // namespace refrain
