#pragma once

#include "core/audio/RecorderNotes.h"

class QIODevice;

namespace refrain {

/// What libsndfile does not tell about a WAV or RF64 file. All empty for other formats.
struct WavChunks {
    qint64 dataOffset = 0;
    qint64 dataBytes = 0;       ///< As the header claims, or as found if the sound `runsOn`.
    bool holdsMpeg = false;     ///< The sound is MP3 or MP2.
    bool cutOff = false;        ///< The header claims too much data or none, so the samples run to the end of the file.
    bool lostSound = false;     ///< The file is clearly shorter than a true length in its header, or was never closed.
    bool runsOn = false;        ///< The header claims too little, as when its 32-bit size has wrapped past 4 GiB.
    bool holdsMoreWavs = false; ///< Other WAV files were appended to it, with their headers.
    RecorderNotes notes;
};

WavChunks readWavChunks(QIODevice& file);

} // namespace refrain
