// libsndfile only estimates the length of an MP3 that has no index, and stops reading at its estimate.
// Its own decoder, libmpg123, can count the frames and seek to the sample.

#include "core/audio/Mp3Frames.h"
#include "core/text/Text.h"

#include <QFile>
#include <QtEndian>

#include <mpg123.h>

namespace refrain {
namespace {

class Mp3Decoder : public Decoder {
public:
    /// `trimmed` leaves out what encoder and decoder add at the ends.
    Mp3Decoder(const QString& path, bool trimmed, std::uint64_t fingerprint = 0) : fingerprint_(fingerprint)
    {
        openForReading(file_, path);
        // After a seek, a frame may draw on the bits of many earlier ones.
        constexpr long warmUpFrames = 32;
        mpg123_handle* mp3 = handle_.get();
        mpg123_param(mp3, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_FLOAT, 0);
        mpg123_param(mp3, trimmed ? MPG123_ADD_FLAGS : MPG123_REMOVE_FLAGS, MPG123_GAPLESS, 0);
        mpg123_param(mp3, MPG123_REMOVE_FLAGS, MPG123_AUTO_RESAMPLE, 0);
        mpg123_param(mp3, MPG123_PREFRAMES, warmUpFrames, 0);
        mpg123_replace_reader_handle(mp3, readBytes, seekBytes, nullptr);
        long rate = 0;
        int encoding = 0;
        requireSound(mpg123_open_handle(mp3, &file_) == MPG123_OK &&
                     mpg123_getformat(mp3, &rate, &info.channels, &encoding) == MPG123_OK &&
                     encoding == MPG123_ENC_FLOAT_32);
        // Look for the sound that follows a damaged stretch. The default gives up after a kilobyte, without a word.
        mpg123_param(mp3, MPG123_RESYNC_LIMIT, -1, 0);
        info.sampleRate = static_cast<int>(rate);
        opensQuickly = false;
    }

    // Each is a pass over the file, and a decoder serves for only one of the two.
    Mp3Frames findFrames() { return {handle_.get(), file_.fileName()}; }
    void countSamples()
    {
        requireSound(mpg123_scan(handle_.get()) == MPG123_OK && mpg123_length(handle_.get()) >= 0);
        info.frames = mpg123_length(handle_.get());
    }

    Index decode(Index firstFrame, Index count, float* out) override
    {
        if (firstFrame != position_ && mpg123_seek(handle_.get(), firstFrame, SEEK_SET) != firstFrame)
            return 0;
        const std::size_t frameBytes = sizeof(float) * info.channels;
        std::size_t bytes = 0;
        mpg123_read(handle_.get(), out, count * frameBytes, &bytes);
        const auto decoded = static_cast<Index>(bytes / frameBytes);
        position_ = firstFrame + decoded;
        return decoded;
    }

    std::uint64_t fingerprint() override { return fingerprint_; }

private:
    void requireSound(bool found) const
    {
        if (!found)
            failOn(file_.fileName(),
                   Tr::tr("is damaged or is not a sound file (%1)").arg(Tr::tr("no MP3 sound was found")));
    }
    static mpg123_ssize_t readBytes(void* file, void* out, std::size_t count)
    {
        return static_cast<QFile*>(file)->read(static_cast<char*>(out), static_cast<qint64>(count));
    }
    static off_t seekBytes(void* handle, off_t offset, int whence)
    {
        QFile& file = *static_cast<QFile*>(handle);
        return seekLikeC(file, offset, whence) ? file.pos() : -1;
    }

    std::uint64_t fingerprint_;
    QFile file_;
    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> handle_{mpg123_new(nullptr, nullptr), mpg123_delete};
    Index position_ = 0;
};

} // namespace

bool startsAsMp3(const QString& path)
{
    constexpr int tagHeaderBytes = 10;
    QFile file;
    openForReading(file, path);
    QByteArray start = file.read(tagHeaderBytes);
    while (start.size() == tagHeaderBytes && start.startsWith("ID3")) {
        qint64 tagBytes = 0;
        for (const char sevenBits : start.last(4))
            tagBytes = tagBytes << 7 | (sevenBits & 0x7f);
        file.skip(tagBytes);
        start = file.read(tagHeaderBytes);
    }
    const quint32 header = start.size() >= 4 ? qFromBigEndian<quint32>(start.constData()) : 0;
    const quint32 sync = header >> 21, version = header >> 19 & 3, layer = header >> 17 & 3;
    const quint32 bitRate = header >> 12 & 15, sampleRate = header >> 10 & 3;
    return sync == 0x7ff && version != 1 && layer != 0 && bitRate != 15 && sampleRate != 3; // Those are reserved.
}

std::unique_ptr<Decoder> openMp3(const QString& path)
{
    const Mp3Frames frames = Mp3Decoder(path, false).findFrames();
    auto decoder = std::make_unique<Mp3Decoder>(path, !frames.hasGaps(), frames.fingerprint());
    decoder->countSamples();
    if (frames.hasGaps())
        return frames.mend(std::move(decoder));
    if (frames.isCutOff())
        decoder->noteCutOff();
    return decoder;
}

} // namespace refrain
