#include "core/pipeline/song/SongSource.h"

#include "core/base/Error.h"
#include "core/labels/Labelling.h"
#include "core/labels/RecordingName.h"
#include "core/text/Text.h"

#include <QFileInfo>

namespace refrain {
namespace {

/// Two recordings of one name, in different folders, are not one singer.
void nameUnknownSingers(std::vector<SungRecording>& recordings)
{
    const auto stem = [](const SungRecording& recording) {
        return QFileInfo(baseName(recording.path)).completeBaseName();
    };
    QHash<QString, int> namesakes;
    for (const SungRecording& recording : recordings)
        ++namesakes[stem(recording)];
    for (SungRecording& recording : recordings)
        if (recording.singer.isEmpty())
            recording.singer = namesakes[stem(recording)] > 1 ? recording.path : stem(recording);
}

void addLabelling(const Labelling& labelling, SongSource& source)
{
    QStringList names = labelling.recordings.keys();
    std::sort(names.begin(), names.end(), naturallyBefore);
    for (const QString& name : names)
        source.recordings.push_back({.path = name.isEmpty() ? labelling.path : name,
                                     .units = labelling.recordings[name],
                                     .extraColumns = labelling.extraColumns[name]});
}

} // namespace

SongSource songSource(const ProjectState& project, Id unitSet)
{
    SongSource source;
    for (const Recording& recording : project.recordings) {
        const auto field = [&](const char* name) { return recording.fields[name].toVariant().toString().trimmed(); };
        if (const auto labels = project.labels(unitSet, recording.id); !labels->empty())
            source.recordings.push_back({recording.id,
                                         recording.path,
                                         field("singer"),
                                         field("population"),
                                         {labels->begin(), labels->end()},
                                         project.labelSet(unitSet)->extraColumns});
    }
    nameUnknownSingers(source.recordings);
    return source;
}

SongSource readSongSource(const QStringList& paths, const QString& choice, QStringList& warnings)
{
    SongSource source;
    for (const QString& path : paths) {
        try {
            addLabelling(readLabelling(path, choice, warnings), source);
        } catch (const Error&) {
            const auto phrases = QFileInfo(path).isFile() ? readTranscription(path, warnings) : std::nullopt;
            if (!phrases)
                throw;
            source.transcription.insert(source.transcription.end(), phrases->begin(), phrases->end());
        }
    }
    if (!source.recordings.empty() && !source.transcription.empty())
        fail(Tr::tr("Give either labels or transcriptions, not both."));
    nameUnknownSingers(source.recordings);
    return source;
}

} // namespace refrain
