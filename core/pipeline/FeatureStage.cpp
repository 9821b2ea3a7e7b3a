#include "core/pipeline/FeatureStage.h"

#include "core/audio/OpenSamples.h"
#include "core/text/Text.h"
#include "core/topics/Sampler.h"

namespace refrain {

Framing::Framing(const Parameters& fitted, int recordingRate)
    : sampleRate(static_cast<int>(fitted.integer("sample_rate")))
{
    constexpr int longestWindow = 1 << 17;
    const auto samples = [&](const char* name) { return std::round(fitted.number(name) * sampleRate); };
    if (samples("window_s") < 8 || samples("window_s") > longestWindow)
        fail(Tr::tr("A window of %1 s is %2 samples at %3 Hz, and must be from 8 to %4. Change window_s.")
                 .arg(fitted.text("window_s"))
                 .arg(samples("window_s"))
                 .arg(sampleRate)
                 .arg(longestWindow));
    windowSamples = static_cast<int>(samples("window_s"));
    hopSamples = std::max(static_cast<int>(samples("hop_s")), 1);
    bins = binsAround(fitted.number("min_hz"), fitted.number("max_hz"), binHz(), windowSamples / 2 + 1);

    const qint64 ownWindow = qint64(windowSamples) * recordingRate, ownHop = qint64(hopSamples) * recordingRate;
    if (recordingRate < sampleRate && ownWindow % (2 * sampleRate) == 0 && ownHop % sampleRate == 0 &&
        bins.first + bins.count <= ownWindow / sampleRate / 2 + 1) {
        windowSamples = static_cast<int>(ownWindow / sampleRate);
        hopSamples = static_cast<int>(ownHop / sampleRate);
        sampleRate = recordingRate;
    }
}

void requireWithinLimits(std::span<const Recording> recordings, const Parameters& fitted)
{
    constexpr Index mostCells = Index(1) << 30;
    const Framing framing(fitted, recordings.front().info.sampleRate);
    const auto mostFrames = static_cast<double>(std::min(maxTrainingWords, mostCells / framing.bins.count));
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
    const QByteArray key = "features 1\n" + fitted.key(Stage::Features) + Cache::fileKey(recording.path);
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
    features->levels = waveformLevels(samples, context.task.part(0.5, 0.6));
    if (features->levels.peak == 0)
        failOn(recording.path, Tr::tr("is silent"));

    const Stft stft = framing.stft();
    features->grid = stft.grid(framing.sampleRate);
    for (Index bin = 0; bin < framing.bins.count; ++bin)
        features->columnHz.push_back(
            static_cast<float>(static_cast<double>(framing.bins.first + bin) * framing.binHz()));
    features->frames = subsetDecibels(samples, features->levels.mean, stft, framing.bins,
                                      static_cast<float>(fitted.number("range_db")), context.task.part(0.6, 0.9));
    if (subset)
        *subset = features->frames;
    gaussianFilter(features->frames, fitted.number("smoothing_cells"), context.task.part(0.9, 1));
    features->spread = normalise(features->frames);
    if (features->spread.deviation < 1e-4)
        failOn(recording.path, Tr::tr("is silent from %1 to %2 Hz").arg(fitted.text("min_hz"), fitted.text("max_hz")));
    features->computeS = clock.lap();
    context.cache.keep(key, features, static_cast<Index>(features->frames.values().size_bytes()));
    return features;
}

} // namespace refrain
