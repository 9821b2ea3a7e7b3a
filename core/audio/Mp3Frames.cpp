#include "core/audio/Mp3Frames.h"

#include "core/audio/Fingerprint.h"
#include "core/text/Text.h"

#include <QFile>

#include <mpg123.h>

#include <cmath>

namespace refrain {
namespace {

bool tagStartsAt(QFile& file, qint64 offset)
{
    const QByteArray start = file.seek(offset) ? file.read(8) : QByteArray();
    return start.startsWith("ID3") || start.startsWith("TAG") || start == "APETAGEX" || start == "LYRICSBE";
}

} // namespace

Mp3Frames::Mp3Frames(mpg123_handle* mp3, const QString& path) : samplesEach_(mpg123_spf(mp3))
{
    long encoderDelay = -1, decoderDelay = 0;
    mpg123_getstate(mp3, MPG123_ENC_DELAY, &encoderDelay, nullptr);
    mpg123_getstate(mp3, MPG123_DEC_DELAY, &decoderDelay, nullptr);
    if (encoderDelay >= 0) { // It comes from the index, without which the library's count is an estimate.
        declared_ = mpg123_framelength(mp3);
        leadInSamples_ = encoderDelay + decoderDelay;
    }
    QFile file;
    openForReading(file, path);
    constexpr qint64 headerBytes = 4;
    qint64 end = 0;
    for (int status = MPG123_OK; status == MPG123_OK || status == MPG123_NEW_FORMAT;
         status = mpg123_framebyframe_next(mp3)) {
        std::size_t bodyBytes = 0;
        unsigned char* body = nullptr;
        if (mpg123_framedata(mp3, nullptr, &body, &bodyBytes) != MPG123_OK)
            break;
        fingerprint_ = extendHash(fingerprint_, {reinterpret_cast<const char*>(body), bodyBytes});
        const qint64 start = mpg123_framepos(mp3), bytes = headerBytes + static_cast<qint64>(bodyBytes);
        if (count_ > 0 && start != end && !tagStartsAt(file, end))
            gaps_.push_back({count_, start - end});
        end = start + bytes;
        allBytes_ += bytes;
        smallestBytes_ = std::min(smallestBytes_, bytes);
        largestBytes_ = std::max(largestBytes_, bytes);
        ++count_;
    }
}

std::optional<Index> Mp3Frames::framesLostIn(const Gap& gap) const
{
    // Too small a gap for the missing frames means that the file's end may be missing too.
    if (const Index missing = declared_ - count_;
        gaps_.size() == 1 && missing >= 0 && missing * smallestBytes_ <= gap.bytes)
        return missing;
    // At a constant bit rate, frames differ only by a byte of padding.
    const double meanBytes = static_cast<double>(allBytes_) / static_cast<double>(count_);
    const double frames = static_cast<double>(gap.bytes) / meanBytes;
    if (largestBytes_ - smallestBytes_ <= 1 && std::abs(frames - std::round(frames)) * meanBytes < 2)
        return std::lround(frames);
    return {};
}

std::unique_ptr<Decoder> Mp3Frames::mend(std::unique_ptr<Decoder> untrimmed) const
{
    const auto reach = [](Burst& burst, Index storedEnd) {
        burst.frames = std::max<Index>(storedEnd - burst.storedFrame, 0);
    };
    std::vector<Burst> bursts{{0, std::min(leadInSamples_, samplesEach_ * gaps_.front().framesBefore), 0}};
    Index shift = -bursts.front().storedFrame;
    bool whole = true;
    for (const Gap& gap : gaps_) {
        const Index resumed = gap.framesBefore * samplesEach_;
        reach(bursts.back(), resumed - samplesEach_); // The damage begins inside the frame before the gap.
        const std::optional<Index> lost = framesLostIn(gap);
        whole = lost.has_value();
        if (!whole)
            break;
        shift += *lost * samplesEach_;
        bursts.push_back({resumed + shift, resumed, 0});
        reach(bursts.back(), untrimmed->info.frames);
    }
    const Index firstBreak = bursts.front().frames;
    std::unique_ptr<Decoder> mended = placeBursts(std::move(untrimmed), std::move(bursts));
    mended->damage =
        whole ? Tr::tr("is damaged, first near %1 s. Silence stands for what is lost, so later times are true.")
                    .arg(mended->timeOf(firstBreak))
              : Tr::tr("is damaged near %1 s, and does not show how much is lost there. Refrain uses the sound before "
                       "that, since later times would be wrong.")
                    .arg(mended->timeOf(mended->info.frames));
    return mended;
}

} // namespace refrain
