#include "core/pipeline/FeatureStage.h"

#include "core/audio/OpenSamples.h"
#include "core/text/Text.h"
#include "core/topics/Sampler.h"

namespace refrain {
namespace {

/// Judged at the file's own rate, since resampling turns the ends of a constant signal into steps.
/// An ordinary recording answers within its first block.
bool isConstant(const QString& path, int channel, const Task& task)
{
    constexpr Index blockFrames = 4096;
    AudioFile file(path, channel);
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

void requireWithinLimits(std::span<const Recording> recordings, const Parameters& fitted)
{
    constexpr Index mostCells = Index(1) << 30;
    const Framing framing(fitted, recordings.front().info.sampleRate);
    const Index cellsPerHop = featureKind(fitted) == FeatureKind::Paper ? framing.bins.count : fitted.integer("bands");
    const auto mostFrames =
        static_cast<double>(std::min(maxTrainingWords * hopsPerFrame(fitted), mostCells / cellsPerHop));
    const double mostHours = mostFrames * framing.hopSamples / framing.sampleRate / 3600;
    double hours = 0;
    for (const Recording& recording : recordings)
        hours += recording.info.durationS() / 3600;
    if (hours > mostHours)
        fail(Tr::tr("These settings can learn from at most %1 hours of audio at once, and there are %2. Choose fewer "
                    "recordings or a longer step between windows (hop_s).")
                 .arg(mostHours, 0, 'g', 3)
                 .arg(hours, 0, 'g', 3));
}

std::shared_ptr<const FileFeatures> fileFeatures(const Recording& recording, const Parameters& fitted,
                                                 const Context& context, Matrix* subset)
{
    const QByteArray key = "features 2\n" + fitted.text("sensitivity").toUtf8() + fitted.key(Stage::Features) +
                           Cache::fileKey(recording.path);
    if (auto known = context.cache.find<FileFeatures>(key); known && !subset)
        return known;

    Stopwatch clock;
    auto features = std::make_shared<FileFeatures>();
    const Framing framing(fitted, recording.info.sampleRate);
    const Samples samples = openSamples(recording.path, static_cast<int>(fitted.integer("channel")), framing.sampleRate,
                                        context.task.part(0, 0.5));
    features->decodeS = clock.lap();
    if (samples.length < 4 * framing.windowSamples)
        failOn(recording.path, Tr::tr("is too short to analyse: it lasts %1 s, and these settings need %2 s")
                                   .arg(static_cast<double>(samples.length) / framing.sampleRate, 0, 'g', 3)
                                   .arg(4 / framing.binHz(), 0, 'g', 3));
    static_cast<Frames&>(*features) = computeFrames(samples, fitted, framing, context.task.part(0.5, 1), subset);
    if (features->silent || isConstant(recording.path, static_cast<int>(fitted.integer("channel")), context.task))
        failOn(recording.path, Tr::tr("is silent"));
    if (featureKind(fitted) != FeatureKind::Robust && features->spread.deviation < 1e-4)
        failOn(recording.path, Tr::tr("is silent from %1 to %2 Hz").arg(fitted.text("min_hz"), fitted.text("max_hz")));
    features->computeS = clock.lap();
    context.cache.keep(key, features, static_cast<Index>(features->frames.values().size_bytes()));
    return features;
}

} // namespace refrain
