#include "core/audio/AudioFile.h"

#include "core/audio/Decoder.h"
#include "core/audio/StartTime.h"
#include "core/audio/WavChunks.h"
#include "core/text/Text.h"

#include <QCache>
#include <QDir>

#include <cmath>
#include <mutex>

namespace refrain {
namespace {

void requireUnchanged(const QString& path, const AudioInfo& then, const AudioInfo& now)
{
    const auto describe = [](const AudioInfo& info) {
        return Tr::tr("%1 s, %2 Hz, channels: %3")
            .arg(info.durationS(), 0, 'f', 3)
            .arg(info.sampleRate)
            .arg(info.channels);
    };
    if (then.sampleRate != now.sampleRate || then.channels != now.channels || then.frames != now.frames)
        failOn(path, Tr::tr("has changed since it was opened, from (%1) to (%2). Its labels are kept. To use the "
                            "recording as it is now, add it to the project again.")
                         .arg(describe(then), describe(now)));
    if (then.fingerprint != now.fingerprint)
        failOn(path, Tr::tr("holds other sound than when it was opened, though it is as long. Its labels are kept. To "
                            "use the recording as it is now, add it to the project again."));
}

std::unique_ptr<Decoder> openDecoder(const QString& path)
{
    QFile file;
    openForReading(file, path);
    if (file.size() == 0)
        failOn(path, Tr::tr("is empty"));
    const WavChunks wav = readWavChunks(file);
    std::unique_ptr<Decoder> decoder = restoreSilence(openSoundFile(path, wav), path, wav);
    if (const AudioInfo& info = decoder->info; !info.isWithinLimits())
        failOn(path, Tr::tr("claims %1 samples at %2 Hz, so its header may be damaged. A recording may have %3 to %4 "
                            "Hz, and last up to %5 days.")
                         .arg(info.frames)
                         .arg(info.sampleRate)
                         .arg(AudioInfo::lowestRate)
                         .arg(AudioInfo::highestRate)
                         .arg(AudioInfo::mostDays));
    if (wav.lostSound)
        decoder->noteCutOff();
    decoder->info.startTime = findStartTime(wav.comment, wav.guano, QFileInfo(path).fileName());
    return decoder;
}

/// A recording is opened many times, so its fingerprint is remembered while the file's size and times stay the same.
std::uint64_t rememberedFingerprint(const QString& path, Decoder& decoder)
{
    constexpr int mostFiles = 50'000, coarsestClockS = 2;
    static std::mutex mutex;
    static QCache<QByteArray, std::uint64_t> known(mostFiles);
    // A file that has only just changed could change again within the same tick of its clock.
    if (QFileInfo(path).fileTime(QFile::FileMetadataChangeTime).secsTo(QDateTime::currentDateTimeUtc()) <=
        coarsestClockS)
        return decoder.fingerprint();
    const QByteArray stamp = fileStamp(path);
    if (const std::scoped_lock lock(mutex); known.contains(stamp))
        return *known[stamp];
    const std::uint64_t fingerprint = decoder.fingerprint();
    const std::scoped_lock lock(mutex);
    known.insert(stamp, std::make_unique<std::uint64_t>(fingerprint).release());
    return fingerprint;
}

void takeChannel(const float* interleaved, int channels, int channel, std::span<float> out)
{
    const float* first = interleaved + (channel == mixedChannels ? 0 : channel - 1);
    for (Index i = 0; i < std::ssize(out); ++i)
        out[i] = first[i * channels];
    if (channel != mixedChannels)
        return;
    for (int other = 1; other < channels; ++other)
        for (Index i = 0; i < std::ssize(out); ++i)
            out[i] += first[i * channels + other];
    for (float& sample : out)
        sample /= static_cast<float>(channels);
}

/// Floats scaled like 32-bit integers pass. Beyond this, a spectrum's power would overflow.
bool isUsableSample(float sample)
{
    return std::abs(sample) < 1e12F;
}

} // namespace

struct AudioFile::State {
    QString path;
    int channel;
    std::unique_ptr<Decoder> decoder;
    Buffer<float> interleaved;

    void readBlock(Index firstFrame, std::span<float> out)
    {
        const int channels = decoder->info.channels;
        interleaved.resize(channels == 1 ? 0 : out.size() * channels);
        const Index got = decoder->decode(firstFrame, std::ssize(out), channels == 1 ? out.data() : interleaved.data());
        if (got < std::ssize(out))
            failOn(path, Tr::tr("is damaged or cut off near %1 s").arg(decoder->timeOf(firstFrame + got)));
        if (channels > 1)
            takeChannel(interleaved.data(), channels, channel, out);
        if (decoder->storesFloats && std::ranges::count_if(out, isUsableSample) < got) {
            const Index frame = firstFrame + (std::ranges::find_if_not(out, isUsableSample) - out.begin());
            failOn(path,
                   Tr::tr("has samples that are not numbers (NaN or infinite) near %1 s").arg(decoder->timeOf(frame)));
        }
    }
};

AudioFile::AudioFile(const SoundSource& source, int channel)
    : state_(std::make_unique<State>(State{source.path, channel, openDecoder(source.path)}))
{
    if (!source.expected || source.expected->fingerprint != 0)
        state_->decoder->info.fingerprint = rememberedFingerprint(source.path, *state_->decoder);
    if (source.expected)
        requireUnchanged(source.path, *source.expected, info());
    if (channel < mixedChannels || channel > info().channels)
        failOn(source.path, Tr::tr("has no channel %1 (it has %2)").arg(channel).arg(info().channels));
}

AudioFile::~AudioFile() = default;

const AudioInfo& AudioFile::info() const
{
    return state_->decoder->info;
}

bool AudioFile::opensQuickly() const
{
    return state_->decoder->opensQuickly;
}

QString AudioFile::damage() const
{
    const QString& cause = state_->decoder->damage;
    return cause.isEmpty() ? cause : QDir::toNativeSeparators(state_->path) + ": " + cause;
}

void AudioFile::read(Index firstFrame, std::span<float> out)
{
    constexpr Index samplesInCache = 1 << 16;
    const Index blockFrames = std::max<Index>(1, samplesInCache / info().channels);
    const Index begin = std::clamp<Index>(-firstFrame, 0, std::ssize(out));
    const Index end = std::clamp<Index>(info().frames - firstFrame, begin, std::ssize(out));
    std::ranges::fill(out.first(begin), 0.0F);
    std::ranges::fill(out.subspan(end), 0.0F);
    for (Index at = begin; at < end; at += blockFrames)
        state_->readBlock(firstFrame + at, out.subspan(at, std::min(blockFrames, end - at)));
}

} // namespace refrain
