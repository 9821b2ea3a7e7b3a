#include "core/audio/Decoder.h"
#include "core/audio/Fingerprint.h"
#include "core/audio/WavChunks.h"
#include "core/text/Text.h"

#include <QFile>
#include <QRegularExpression>
#include <QtEndian>

#include <sndfile.h>

#include <array>
#include <mutex>

namespace refrain {
namespace {

/// A file from `origin` on, as libsndfile sees it.
struct FileWindow {
    QFile file;
    qint64 origin = 0;
    qint64 trailingBytes = 0; ///< What follows the sound.

    static FileWindow& of(void* self) { return *static_cast<FileWindow*>(self); }
    static sf_count_t length(void* self) { return of(self).file.size() - of(self).origin - of(self).trailingBytes; }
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
        const bool lacksData = sound_ && wav.dataOffset == 0 && headerClaimsMore();
        if (sound_ && (wav.cutOff || wav.runsOn)) {
            SF_INFO headerless = format_;
            headerless.format = SF_FORMAT_RAW | SF_ENDIAN_LITTLE | encoding();
            if (sf_format_check(&headerless)) {
                window_.trailingBytes = wav.runsOn ? window_.file.size() - wav.dataOffset - wav.dataBytes : 0;
                complaint = openFrom(wav.dataOffset, headerless);
            }
        }
        if (!sound_)
            return complaint;
        info = {format_.samplerate, format_.channels, format_.frames};
        storesFloats = encoding() == SF_FORMAT_FLOAT || encoding() == SF_FORMAT_DOUBLE;
        if (lacksData)
            noteCutOff();
        if (wav.runsOn && window_.origin > 0)
            damage = Tr::tr("holds more sound than its header says. Refrain uses all %1 s.").arg(timeOf(info.frames));
        else if (wav.runsOn || wav.holdsMoreWavs)
            damage = Tr::tr("holds more after the %1 s that its header gives, which Refrain cannot use.")
                         .arg(timeOf(info.frames));
        if (const char* comment = sf_get_string(sound_.get(), SF_STR_COMMENT); comment && !isFlac())
            notes.comment = QString::fromUtf8(comment);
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

    bool isFlac() const { return (format_.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC; }

    /// Whether an AIFF, W64 or AU file is shorter than its header says. libsndfile tells that only in its log.
    bool headerClaimsMore()
    {
        constexpr qint64 slackBytes = 64;
        static const QRegularExpression form(R"((?:SSND|riff|Data Size) *: (\d+) \(should be (\d+)\))");
        std::array<char, 2048> log{};
        sf_command(sound_.get(), SFC_GET_LOG_INFO, log.data(), log.size() - 1);
        const QRegularExpressionMatch found = form.match(QString::fromLatin1(log.data()));
        return found.captured(1).toLongLong() > found.captured(2).toLongLong() + slackBytes;
    }

    bool isCutOffFlac()
    {
        if (!isFlac() || info.frames == 0)
            return false;
        // In a long file, libFLAC can take a second to seek to one of the very last frames.
        const Index count = std::min(info.frames, std::clamp<Index>(info.frames / 100'000, 256, 1 << 16));
        Buffer<float> last(count * info.channels);
        return decode(info.frames - count, count, last.data()) < count;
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

/// Whether a file is Ogg and ends within a page, or with one that is not marked as the last of its stream.
bool isCutOffOgg(const QString& path)
{
    constexpr qint64 headerBytes = 27, longestPage = 1 << 16, lastPageFlag = 4;
    QFile file;
    openForReading(file, path);
    if (file.read(4) != "OggS" || !file.seek(std::max<qint64>(file.size() - longestPage, 0)))
        return false;
    const QByteArray tail = file.readAll(), page = tail.mid(tail.lastIndexOf(QByteArray("OggS", 5)));
    if (page.size() < headerBytes || (page[5] & lastPageFlag) == 0)
        return true;
    const QByteArray segments = page.mid(headerBytes, static_cast<quint8>(page[headerBytes - 1]));
    qint64 bytes = headerBytes + static_cast<quint8>(page[headerBytes - 1]);
    for (const char size : segments)
        bytes += static_cast<quint8>(size);
    return page.size() < bytes;
}

/// Whether a file is CAF and has a chunk that reaches past its end. A size of -1 means that it runs to the end.
bool isCutOffCaf(const QString& path)
{
    constexpr qint64 fileHeaderBytes = 8, headerBytes = 12;
    QFile file;
    openForReading(file, path);
    if (!file.read(fileHeaderBytes).startsWith("caff"))
        return false;
    for (QByteArray header; (header = file.read(headerBytes)).size() == headerBytes;) {
        const auto size = qFromBigEndian<qint64>(header.constData() + 4);
        if (size < 0 || file.skip(size) < size)
            return size > 0;
    }
    return false;
}

std::unique_ptr<Decoder> chooseDecoder(const QString& path, const WavChunks& wav)
{
    // libsndfile would only estimate the length, and would let its decoder print warnings.
    if (wav.holdsMpeg || startsAsMp3(path))
        return openMp3(path);
    auto decoder = std::make_unique<SndFileDecoder>(path);
    const QString complaint = decoder->open(wav);
    if (complaint.isEmpty() && !decoder->isVorbis())
        return decoder;
    if (complaint.isEmpty()) {
        std::unique_ptr<Decoder> vorbis = openVorbis(path);
        vorbis->notes = decoder->notes;
        return vorbis;
    }
    if (std::unique_ptr<Decoder> other = wav.dataOffset == 0 ? openWithFfmpeg(path) : nullptr)
        return other;
    if (path.endsWith(".mp3", Qt::CaseInsensitive)) // It may begin with padding.
        return openMp3(path);
    failOn(path, Tr::tr("is damaged or is not a sound file (%1)").arg(complaint));
}

} // namespace

std::unique_ptr<Decoder> openSoundFile(const QString& path, const WavChunks& wav)
{
    std::unique_ptr<Decoder> decoder = chooseDecoder(path, wav);
    if (wav.lostSound || (wav.dataOffset == 0 && (isCutOffOgg(path) || isCutOffCaf(path))))
        decoder->noteCutOff();
    return decoder;
}

} // namespace refrain
