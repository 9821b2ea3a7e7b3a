#pragma once

#include <QString>

class QIODevice;

namespace refrain {

/// What libsndfile does not tell about a WAV or RF64 file. All empty for other formats.
struct WavChunks {
    qint64 dataOffset = 0;
    qint64 dataBytes = 0; ///< As the header claims.
    bool sixteenBitMono = false;
    bool cutOff = false;    ///< The header claims too much data or none, so the samples run to the end of the file.
    bool lostSound = false; ///< It gives a true length, and the file is clearly shorter.
    QString comment;
    QString guano;
};

WavChunks readWavChunks(QIODevice& file);

} // namespace refrain
