#pragma once
// The units that song structure is found in: a project's label set, label files, or a transcription.

#include "core/labels/Transcription.h"
#include "core/project/ProjectState.h"

namespace refrain {

struct SungRecording {
    Id id = 0; ///< In the project, if there is one.
    QString path;
    QString singer; ///< The recording's name where none is known.
    QString population;
    std::vector<Label> units;
    QStringList extraColumns; ///< Singer (or Individual) and Population among these go before the two above.
};

/// Holds one or the other.
struct SongSource {
    std::vector<SungRecording> recordings;
    Transcription transcription;
};

/// Singers and populations come from the recordings' fields "singer" and "population".
SongSource songSource(const ProjectState& project, Id unitSet);
/// From label files and folders of labelled recordings, or from transcriptions. `choice` is that of readLabelling.
SongSource readSongSource(const QStringList& paths, const QString& choice, QStringList& warnings);

} // namespace refrain
