#pragma once
// The sources of samples behind AudioFile. Private to core/audio.

#include "core/audio/AudioFile.h"
#include "core/audio/RecorderNotes.h"
#include "core/text/Text.h"

#include <QIODevice>

namespace refrain {

struct WavChunks;

class Decoder {
public:
    virtual ~Decoder() = default;
    /// Writes interleaved frames from `firstFrame` on, all within info.frames.
    /// Returns how many, which is fewer than `count` only in a damaged file.
    virtual Index decode(Index firstFrame, Index count, float* out) = 0;
    /// Computes the value for AudioInfo::fingerprint.
    virtual std::uint64_t fingerprint() = 0;

    /// Returns a frame's time in seconds, for a message.
    QString timeOf(Index frame) const { return QString::number(static_cast<double>(frame) / info.sampleRate, 'f', 3); }
    void noteCutOff()
    {
        damage = Tr::tr("is cut off. Refrain uses the %1 s before the break.").arg(timeOf(info.frames));
    }

    AudioInfo info;
    RecorderNotes notes;
    QString damage; ///< What is missing from a file that can still be used.
    bool opensQuickly = true;
    bool storesFloats = false; ///< Only then can a sample be NaN or infinite.
};

/// Opens any format. Most are read by libsndfile, and the rest go to the decoders below.
std::unique_ptr<Decoder> openSoundFile(const QString& path, const WavChunks& wav);
/// Whether an MPEG audio frame is the first thing in the file, after any ID3 tags.
bool startsAsMp3(const QString& path);
std::unique_ptr<Decoder> openMp3(const QString& path);
std::unique_ptr<Decoder> openVorbis(const QString& path);
/// Returns null if FFmpeg finds no sound in the file.
std::unique_ptr<Decoder> openWithFfmpeg(const QString& path);

/// A stretch of real sound.
struct Burst {
    Index trueFrame;
    Index storedFrame;
    Index frames;
};
/// Puts the stored sound at its true times, with silence between. The bursts are in order, from true frame 0.
std::unique_ptr<Decoder> placeBursts(std::unique_ptr<Decoder> stored, std::vector<Burst> bursts);

/// Seeks as fseek does, for the libraries' callbacks. Reading through QFile makes any path work on any system.
inline bool seekLikeC(QIODevice& file, qint64 offset, int whence)
{
    constexpr qint64 farthest = qint64(1) << 43; // A damaged header may point beyond what a disk can address.
    const qint64 origin = whence == SEEK_CUR ? file.pos() : whence == SEEK_END ? file.size() : 0;
    return offset >= -origin && offset <= farthest - origin && file.seek(origin + offset);
}

} // namespace refrain
