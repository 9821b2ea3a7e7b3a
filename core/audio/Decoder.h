#pragma once
// The sources of samples behind AudioFile. Private to core/audio.

#include "core/audio/AudioFile.h"

#include <QIODevice>

namespace refrain {

struct WavChunks;

class Decoder {
public:
    virtual ~Decoder() = default;
    /// Writes interleaved frames from `firstFrame` on, all within info.frames.
    /// Returns how many, which is fewer than `count` only in a damaged file.
    virtual Index decode(Index firstFrame, Index count, float* out) = 0;

    AudioInfo info;
    bool opensQuickly = true;
    bool storesFloats = false; ///< Only then can a sample be NaN or infinite.
};

/// Any format that libsndfile reads; MP3 and Ogg Vorbis are handed on to the two below.
std::unique_ptr<Decoder> openSoundFile(const QString& path, const WavChunks& wav);
std::unique_ptr<Decoder> openMp3(const QString& path);
std::unique_ptr<Decoder> openVorbis(const QString& path);
/// Puts back the silence that a triggered AudioMoth left out. Any other recording is returned as it is.
std::unique_ptr<Decoder> restoreSilence(std::unique_ptr<Decoder> stored, const QString& path, const WavChunks& wav);

/// For the libraries' callbacks. Reading through QFile makes any path work on any system.
inline bool seekLikeC(QIODevice& file, qint64 offset, int whence)
{
    const qint64 target = offset + (whence == SEEK_CUR ? file.pos() : whence == SEEK_END ? file.size() : 0);
    return target >= 0 && file.seek(target);
}

} // namespace refrain
