#include "core/pipeline/topics/FeatureStage.h"

#include "core/audio/OpenSamples.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/text/Text.h"
#include "core/topics/Sampler.h"

namespace refrain {
namespace {

/// Whether every sample is the same. It reads at the file's own rate, since resampling turns the ends of a constant
/// signal into steps. An ordinary recording answers within its first block.
bool isConstant(const SoundSource& sound, int channel, const Task& task)
{
    constexpr Index blockFrames = 4096;
    AudioFile file(sound, channel);
    std::optional<float> level;
    std::vector<float> block;
    for (Index first = 0; first < file.info().frames; first += blockFrames) {
        task.check();
        block.resize(std::min(blockFrames, file.info().frames - first));
        file.read(first, block);
        level = level.value_or(block.front());
        if (std::ranges::count(block, *level) < std::ssize(block))
            return false;
    }
    return true;
}

} // namespace

double mostHoursInMemory(const Parameters& fitted)
{
    constexpr Index mostCells = Index(1) << 30;
    const Framing framing(fitted, fitted[keys::sampleRate]);
    const Index cellsPerHop = fitted[keys::features] == FeatureKind::Paper ? framing.bins.count : fitted[keys::bands];
    const auto mostFrames =
        static_cast<double>(std::min(maxTrainingWords * hopsPerFrame(fitted), mostCells / cellsPerHop));
    return mostFrames * framing.hopSamples / framing.sampleRate / 3600;
}

double totalHours(std::span<const Recording> recordings)
{
    double hours = 0;
    for (const Recording& recording : recordings)
        hours += recording.info.durationS() / 3600;
    return hours;
}

void requireWithinLimits(std::span<const Recording> recordings, const Parameters& fitted)
{
    if (const double hours = totalHours(recordings), mostHours = mostHoursInMemory(fitted); hours > mostHours)
        fail(Tr::tr("These settings can hold at most %1 hours of audio at once, and there are %2. Choose fewer "
                    "recordings or a longer step between windows (hop_s).")
                 .arg(mostHours, 0, 'g', 3)
                 .arg(hours, 0, 'g', 3));
}

void requireAnalysable(const Recording& recording, const Parameters& fitted, const Task& task)
{
    const double neededS = 4 / Framing(fitted, recording.info.sampleRate).binHz();
    if (recording.info.durationS() < neededS)
        failOn(recording.path, Tr::tr("is too short to analyse: it lasts %1 s, and these settings need %2 s")
                                   .arg(recording.info.durationS(), 0, 'g', 3)
                                   .arg(neededS, 0, 'g', 3));
    // A recorder that never triggered has listened and heard nothing, which is a result.
    if (!recording.info.isTriggered && isConstant(recording.sound(), fitted[keys::channel], task))
        failOn(recording.path, Tr::tr("is silent"));
    const auto isHeard = [&](const ListedVoice& one) {
        return one.isOn && recording.info.sampleRate > 2 * one.voice.minHz;
    };
    if (std::ranges::none_of(listedVoices(fitted), isHeard))
        failOn(recording.path, Tr::tr("is sampled at %1 Hz, too low for any of the band from %2 to %3 Hz")
                                   .arg(QString::number(recording.info.sampleRate), fitted.text(keys::minHz),
                                        fitted.text(keys::maxHz)));
}

Samples excerptSamples(const Recording& recording, Portion portion, int channel, int sampleRate)
{
    const Samples all = streamSamples(recording.sound(), channel, sampleRate);
    const auto sampleAt = [&](double timeS) {
        return static_cast<Index>(std::min(timeS * sampleRate, static_cast<double>(all.length)));
    };
    const Index start = sampleAt(portion.fromS);
    return {sampleAt(portion.toS) - start, [all, start](Index first, Index end, Buffer<float>& scratch) {
                return all.read(start + first, start + end, scratch);
            }};
}

std::shared_ptr<const FileFeatures> fileFeatures(const Recording& recording, const Parameters& fitted,
                                                 const Context& context, Matrix* subset, Portion portion)
{
    const QByteArray key = "features 5\n" + fitted.text(keys::sensitivity).toUtf8() + fitted.cacheKey(Stage::Features) +
                           Cache::fileKey(recording.sound()) + QByteArray::fromStdString(toBytes(portion));
    if (auto known = context.cache.find<FileFeatures>(key); known && !subset)
        return known;

    Stopwatch clock;
    requireAnalysable(recording, fitted, context.task);
    auto features = std::make_shared<FileFeatures>();
    const Framing framing(fitted, recording.info.sampleRate);
    const int channel = fitted[keys::channel];
    const Samples samples = portion == Portion()
                                ? openSamples(recording.sound(), channel, framing.sampleRate, context.task.part(0, 0.5))
                                : excerptSamples(recording, portion, channel, framing.sampleRate);
    features->decodeS = clock.lap();
    static_cast<Frames&>(*features) = computeFrames(samples, fitted, framing, context.task.part(0.5, 1), subset);
    if (features->silent && !recording.info.isTriggered)
        failOn(recording.path, Tr::tr("is silent"));
    if (fitted[keys::features] != FeatureKind::Robust && features->spread.deviation < 1e-4)
        failOn(recording.path,
               Tr::tr("is silent from %1 to %2 Hz").arg(fitted.text(keys::minHz), fitted.text(keys::maxHz)));
    features->computeS = clock.lap();
    context.cache.keep(key, features, static_cast<Index>(features->frames.values().size_bytes()));
    return features;
}

} // namespace refrain
