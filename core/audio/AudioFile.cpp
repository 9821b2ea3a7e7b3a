#include "core/audio/AudioFile.h"

#include "core/audio/AudioFolder.h"
#include "core/audio/Decoder.h"
#include "core/audio/Gaps.h"
#include "core/audio/SoundChannel.h"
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

void requireWithinLimits(const QString& path, const AudioInfo& info)
{
    if (!info.isWithinLimits())
        failOn(path, Tr::tr("claims %1 samples at %2 Hz, so its header may be damaged. A recording may have %3 to %4 "
                            "Hz, and last up to %5 days.")
                         .arg(info.frames)
                         .arg(info.sampleRate)
                         .arg(AudioInfo::lowestRate)
                         .arg(AudioInfo::highestRate)
                         .arg(AudioInfo::mostDays));
}

/// Opens the sound as the file stores it, with the recorder's notes.
std::unique_ptr<Decoder> openStoredSound(const SoundSource& source)
{
    const QString& path = source.path;
    refuseKnownUnreadable(path);
    QFile file;
    openForReading(file, path);
    if (file.size() == 0)
        failOn(path, Tr::tr("is empty"));
    const WavChunks wav = readWavChunks(file);
    std::unique_ptr<Decoder> decoder = openSoundFile(path, wav);
    requireWithinLimits(path, decoder->info);
    if (wav.dataOffset > 0)
        decoder->notes = wav.notes;
    decoder->notes.readFlac(file);
    // A project of format 1 may know only the first part of such a file. Its times are the same.
    if (const auto& known = source.expected; known && known->fingerprint == 0 && (wav.runsOn || wav.holdsMpeg))
        decoder->info.frames = wav.holdsMpeg ? known->frames : std::min(decoder->info.frames, known->frames);
    return decoder;
}

std::unique_ptr<Decoder> openDecoder(const SoundSource& source)
{
    const std::optional<AudioInfo>& known = source.expected;
    std::unique_ptr<Decoder> decoder = openStoredSound(source);
    AudioInfo& stored = decoder->info;
    stored.startTime = findStartTime(decoder->notes, QFileInfo(source.path).fileName());
    stored.soundChannel = known ? std::min(known->soundChannel, stored.channels) : findSoundChannel(*decoder);
    stored.setTimeExpansion(known ? known->timeExpansion : decoder->notes.timeExpansion(stored.sampleRate));
    if (!decoder->damage.isEmpty() && stored.timeExpansion > 1)
        decoder->damage += ' ' + Tr::tr("That is in expanded time.");
    decoder = restoreGaps(std::move(decoder), source.path, known);
    if (!known)
        requireWithinLimits(source.path, decoder->info);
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
    : state_(std::make_unique<State>(State{source.path, channel, openDecoder(source)}))
{
    if (!source.expected || source.expected->fingerprint != 0)
        state_->decoder->info.fingerprint = rememberedFingerprint(source.path, *state_->decoder);
    if (source.expected)
        requireUnchanged(source.path, *source.expected, info());
    state_->channel = info().channelFor(channel);
    if (channel < automaticChannel || channel > info().channels)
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
