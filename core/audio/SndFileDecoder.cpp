#include "core/audio/Decoder.h"
#include "core/audio/Fingerprint.h"
#include "core/audio/WavChunks.h"
#include "core/text/Text.h"

#include <QFile>

#include <sndfile.h>

#include <array>
#include <mutex>

namespace refrain {
namespace {

/// A file from `origin` on, as libsndfile sees it.
struct FileWindow {
    QFile file;
    qint64 origin = 0;

    static FileWindow& of(void* self) { return *static_cast<FileWindow*>(self); }
    static sf_count_t length(void* self) { return of(self).file.size() - of(self).origin; }
    static sf_count_t tell(void* self) { return of(self).file.pos() - of(self).origin; }
    static sf_count_t seek(sf_count_t offset, int whence, void* self)
    {
        return seekLikeC(of(self).file, offset + (whence == SEEK_SET ? of(self).origin : 0), whence) ? tell(self) : -1;
    }
    static sf_count_t read(void* out, sf_count_t count, void* self)
    {
        return std::max<qint64>(0, of(self).file.read(static_cast<char*>(out), count));
    }
};

class SndFileDecoder : public Decoder {
public:
    explicit SndFileDecoder(const QString& path) { openForReading(window_.file, path); }

    /// Returns libsndfile's complaint, or nothing.
    QString open(const WavChunks& wav)
    {
        dataOffset_ = wav.dataOffset;
        QString complaint = openFrom(0);
        if (sound_ && wav.cutOff) {
            SF_INFO headerless = format_;
            headerless.format = SF_FORMAT_RAW | SF_ENDIAN_LITTLE | encoding();
            if (sf_format_check(&headerless))
                complaint = openFrom(wav.dataOffset, headerless);
        }
        if (!sound_)
            return complaint;
        info = {format_.samplerate, format_.channels, format_.frames};
        storesFloats = encoding() == SF_FORMAT_FLOAT || encoding() == SF_FORMAT_DOUBLE;
        // A stream's writer may never have come back to give its length.
        const bool lengthGiven = info.frames != SF_COUNT_MAX;
        if (lengthGiven && !isCutOffFlac())
            return {};
        if (complaint = openFrom(0); !sound_)
            return complaint;
        info.frames = countFrames();
        opensQuickly = false;
        if (lengthGiven)
            noteCutOff();
        return openFrom(0);
    }

    bool isVorbis() const { return encoding() == SF_FORMAT_VORBIS; }

    Index decode(Index firstFrame, Index count, float* out) override
    {
        if (!moveTo(firstFrame))
            return 0;
        const Index decoded = sf_readf_float(sound_.get(), out, count);
        position_ += decoded;
        if (sf_error(sound_.get()) == SF_ERR_NO_ERROR)
            return decoded;
        sound_.reset();
        return 0;
    }

    std::uint64_t fingerprint() override
    {
        constexpr std::array lossless = {SF_FORMAT_PCM_S8, SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24,
                                         SF_FORMAT_PCM_32, SF_FORMAT_FLOAT,  SF_FORMAT_DOUBLE};
        return std::ranges::count(lossless, encoding()) > 0 ? fingerprintOfSamples(*this)
                                                            : fingerprintOfBytes(window_.file.fileName(), dataOffset_);
    }

private:
    int encoding() const { return format_.format & SF_FORMAT_SUBMASK; }

    QString openFrom(qint64 origin, const SF_INFO& format = {})
    {
        static SF_VIRTUAL_IO io{FileWindow::length, FileWindow::seek, FileWindow::read, nullptr, FileWindow::tell};
        static std::mutex opening; // libsndfile keeps the cause of a failed open in a global.
        sound_.reset();
        window_.origin = origin;
        window_.file.seek(origin);
        position_ = 0;
        format_ = format;
        const std::scoped_lock lock(opening);
        sound_.reset(sf_open_virtual(&io, SFM_READ, &format_, &window_));
        return sound_ ? QString() : QString::fromUtf8(sf_strerror(nullptr));
    }

    bool isCutOffFlac()
    {
        Buffer<float> last(info.channels);
        return (format_.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC && info.frames > 0 &&
               decode(info.frames - 1, 1, last.data()) == 0;
    }

    /// Counts the frames up to the end, or up to the first damage.
    Index countFrames()
    {
        constexpr Index blockFrames = 256;
        Buffer<float> discarded(blockFrames * format_.channels);
        Index frames = 0;
        while (const Index got = decode(frames, blockFrames, discarded.data()))
            frames += got;
        return frames;
    }

    bool moveTo(Index frame)
    {
        if (sound_ && frame == position_)
            return true;
        // A decoder that has met damage stays broken, so the sound parts of the file need a fresh one.
        if (!sound_ && !openFrom(window_.origin, window_.origin > 0 ? format_ : SF_INFO{}).isEmpty())
            return false;
        position_ = sf_seek(sound_.get(), frame, SEEK_SET);
        if (position_ != frame)
            sound_.reset();
        return position_ == frame;
    }

    FileWindow window_;
    SF_INFO format_{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> sound_{nullptr, sf_close};
    Index position_ = 0;
    qint64 dataOffset_ = 0;
};

} // namespace

std::unique_ptr<Decoder> openSoundFile(const QString& path, const WavChunks& wav)
{
    if (startsAsMp3(path)) // libsndfile would let its decoder print warnings, as for any file that is cut off.
        return openMp3(path);
    auto decoder = std::make_unique<SndFileDecoder>(path);
    const QString complaint = decoder->open(wav);
    if (!complaint.isEmpty() && path.endsWith(".mp3", Qt::CaseInsensitive)) // It may begin with padding.
        return openMp3(path);
    if (!complaint.isEmpty())
        failOn(path, Tr::tr("is damaged or is not a sound file (%1)").arg(complaint));
    if (decoder->isVorbis())
        return openVorbis(path);
    return decoder;
}

} // namespace refrain
