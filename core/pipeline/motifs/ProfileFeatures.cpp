#include "core/pipeline/motifs/ProfileFeatures.h"

#include "core/audio/OpenSamples.h"
#include "core/base/ChosenRows.h"
#include "core/base/Parallel.h"
#include "core/features/Cens.h"
#include "core/motifs/SoundLength.h"
#include "core/motifs/Windows.h"
#include "core/pipeline/model/FitSettings.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/topics/FeatureStage.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

constexpr int miyaguchiRate = ConstantQ::sampleRate;
constexpr int melFftSamples = 2048, melHopSamples = 80, melBands = 16, melWindowFrames = 400;
constexpr int censHopSamples = 2176, censWindowFrames = 50;
constexpr float faintDbAboveNoise = 2;

/// The shape of the features before pooling.
struct NativeScale {
    Index featureCount = 0;
    double stepS = 0;
    double windowS = 0;
};

NativeScale nativeScale(const ProfilePlan& plan)
{
    const auto published = [](Index features, double hopSamples, int windowFrames) {
        return NativeScale{features, hopSamples / miyaguchiRate, windowFrames * hopSamples / miyaguchiRate};
    };
    if (plan.features == ProfileFeatures::Mel)
        return published(melBands, melHopSamples, melWindowFrames);
    if (plan.features == ProfileFeatures::Cens)
        return published(pitchClasses, censHopSamples, censWindowFrames);
    const ForegroundSettings view = unitSettings(plan.fitted).foreground;
    // At the presets' time scales, 1 s of a bird's song, or 1.6 s for one slow call.
    const double windowS = view.stepS() * (plan.fitted[keys::song] == SongPace::Quick ? 1000 : 100);
    if (plan.features == ProfileFeatures::Topics) {
        constexpr double leastBars = 8;
        const double barS = plan.analysis->allTopics().front()->documentGrid.stepS;
        return {plan.analysis->topics->model.topicCount(), barS, std::max(windowS, leastBars * barS)};
    }
    return {view.bands, view.stepS(), windowS};
}

/// Returns twice the typical length of the loudest sounds in a few excerpts, from an eighth of `usualS` to all of it.
/// A window that is much longer than a call is mostly background, and its occurrences crowd each other out.
double windowForSoundS(const Recording& recording, const Parameters& fitted, double usualS, const Task& task)
{
    constexpr Index mostExcerpts = 4;
    constexpr double windowsInExcerpt = 25;
    const ForegroundSettings view = unitSettings(fitted).foreground;
    const Samples samples = streamSamples(recording.sound(), fitted[keys::channel], view.sampleRate);
    const Index frames = view.stft().frameCount(samples.length), length = view.frames(windowsInExcerpt * usualS);
    const Index excerpts = std::min(chunkCount(frames, length), mostExcerpts);
    std::vector<SoundRun> runs;
    for (Index i = 0; i < excerpts; ++i) {
        const Index first = i * frames / excerpts, end = std::min(first + length, (i + 1) * frames / excerpts);
        const Stretch stretch = readStretch(samples, {first, end}, view, task.silent());
        const MatrixView own = stretch.foreground.aboveNoiseDb.middleRows(stretch.own.begin, stretch.own.size());
        std::ranges::copy(soundRuns(own, faintDbAboveNoise), std::back_inserter(runs));
    }
    const double soundS = static_cast<double>(typicalRunFrames(std::move(runs))) * view.stepS();
    return soundS > 0 ? std::clamp(2 * soundS, usualS / 8, usualS) : usualS;
}

Samples samplesFor(const Recording& recording, const ProfilePlan& plan, int sampleRate, const Task& task)
{
    return openSamples(recording.sound(), plan.fitted[keys::channel], sampleRate, task);
}

ProfileFrames melFrames(const Recording& recording, const ProfilePlan& plan, const Task& task)
{
    const Stft stft(melFftSamples, melHopSamples);
    const FilterBank bank = miyaguchiMelBank();
    const Samples samples = samplesFor(recording, plan, miyaguchiRate, task.part(0, 0.3));
    return {pooledFrames(bank.power(stft, samples, 0, task.part(0.3, 1)), plan.pool), stft.grid(miyaguchiRate)};
}

ProfileFrames censFrames(const Recording& recording, const ProfilePlan& plan, const Task& task)
{
    const Samples samples = samplesFor(recording, plan, miyaguchiRate, task.part(0, 0.5));
    return {pooledFrames(chromaCens(samples, censHopSamples, task.part(0.5, 1)), plan.pool),
            TimeGrid::centred(static_cast<double>(censHopSamples) / miyaguchiRate)};
}

ProfileFrames denoisedFrames(const Recording& recording, const ProfilePlan& plan, const Task& task)
{
    const ForegroundSettings view = unitSettings(plan.fitted).foreground;
    const Samples samples = samplesFor(recording, plan, view.sampleRate, task.part(0, 0.3));
    const std::vector<FrameSpan> stretches = stretchesOf(samples, view);
    const Index frames = stretches.back().end;
    Matrix pooled = Matrix::uninitialised(chunkCount(frames, plan.pool), view.bands);
    parallelFor(std::ssize(stretches), task.part(0.3, 1), [&](Index i) {
        const Index first = chunkCount(stretches[i].begin, plan.pool), end = chunkCount(stretches[i].end, plan.pool);
        if (first == end)
            return;
        const Stretch stretch =
            readStretch(samples, {first * plan.pool, std::min(end * plan.pool, frames)}, view, task.silent());
        const Matrix part =
            pooledFrames(stretch.foreground.aboveNoiseDb.middleRows(stretch.own.begin, stretch.own.size()), plan.pool);
        std::ranges::copy(part.values(), pooled.row(first).begin());
    });
    return {std::move(pooled), TimeGrid::centred(view.stepS())};
}

/// Returns MFCCs less the mean of the quietest frames. That changes no distance within a recording.
ProfileFrames mfccFrames(const Recording& recording, const ProfilePlan& plan, const Context& context)
{
    Parameters fitted = plan.fitted;
    fitted.set(keys::features, "mfcc");
    requireWithinLimits({&recording, 1}, fitted);
    const auto features = fileFeatures(recording, fitted, context);
    Matrix frames = pooledFrames(features->frames, plan.pool);
    std::vector<float> levels(frames.rows());
    for (Index frame = 0; frame < frames.rows(); ++frame)
        levels[frame] = frames(frame, 0);
    const Matrix quiet =
        chosenRows(frames, lowestApart(levels, 1, chunkCount(frames.rows(), 4), std::numeric_limits<float>::max()));
    subtractFromFrames(frames, pooledFrames(quiet, quiet.rows()).row(0));
    return {std::move(frames), features->grid};
}

/// Returns the topic mixtures. Relative distances leave out the topics of the background.
ProfileFrames topicFrames(const Recording& recording, const ProfilePlan& plan)
{
    const RecordingTopics* result = plan.analysis->topicsOf(recording.id);
    if (!result)
        failOn(recording.path, Tr::tr("has no topics, because it has not been analysed"));
    Matrix frames = pooledFrames(result->mixtures, plan.pool);
    for (Index frame = 0; frame < frames.rows() && plan.relative; ++frame)
        for (Index topic = 0; topic < frames.cols(); ++topic)
            frames(frame, topic) = plan.analysis->topics->isBackground[topic] ? 0 : frames(frame, topic);
    return {std::move(frames), result->documentGrid};
}

ProfileFrames uncachedFrames(const Recording& recording, const ProfilePlan& plan, const Context& context)
{
    switch (plan.features) {
    case ProfileFeatures::Mel:
        return melFrames(recording, plan, context.task);
    case ProfileFeatures::Cens:
        return censFrames(recording, plan, context.task);
    case ProfileFeatures::Mfcc:
        return mfccFrames(recording, plan, context);
    case ProfileFeatures::Topics:
        return topicFrames(recording, plan);
    default:
        return denoisedFrames(recording, plan, context.task);
    }
}

} // namespace

FilterBank miyaguchiMelBank()
{
    return FilterBank::mel(miyaguchiRate, melFftSamples, melBands, 0, miyaguchiRate / 2.0);
}

ProfilePlan planProfile(std::span<const Recording> recordings, const ProfileSettings& settings, Parameters parameters,
                        std::shared_ptr<const Analysis> analysis, const Task& task)
{
    constexpr double framesPerWindow = 50, leastFramesPerWindow = 16, longestWindowS = 1e6;
    const bool published = settings.features == ProfileFeatures::Mel || settings.features == ProfileFeatures::Cens;
    if (settings.features == ProfileFeatures::Topics) {
        if (!analysis || analysis->allTopics().empty())
            fail(Tr::tr("Topic mixtures need an analysis. Analyse the recordings first, or choose other features."));
        parameters = analysis->fitted;
    } else if (!published) {
        QStringList notes;
        parameters.validate();
        fitToRecordings(parameters, recordings, notes, task);
    }
    ProfilePlan plan{settings.features, std::move(parameters), std::move(analysis)};
    const NativeScale native = nativeScale(plan);
    const bool followsSound = settings.followsSound && !published && settings.features != ProfileFeatures::Topics &&
                              settings.windowS <= 0 && settings.windowFrames <= 0 && !recordings.empty();
    const double askedS = std::min(settings.windowS > 0 ? settings.windowS : native.windowS, longestWindowS);
    const double windowS = followsSound ? windowForSoundS(recordings.front(), plan.fitted, askedS, task) : askedS;
    // A shortened window has fewer frames before it has finer ones, since the time grows with their square.
    const double stepS = std::min(askedS / framesPerWindow, windowS / leastFramesPerWindow);
    const Index ownPool = published ? 1 : std::max<Index>(std::llround(stepS / native.stepS), 1);
    plan.featureCount = native.featureCount;
    plan.pool = settings.pool > 0 ? settings.pool : ownPool;
    plan.stepS = native.stepS * static_cast<double>(plan.pool);
    plan.windowFrames =
        settings.windowFrames > 0 ? settings.windowFrames : std::max<Index>(std::llround(windowS / plan.stepS), 1);
    plan.relative = !published && !settings.plain;
    return plan;
}

Box ProfileFrames::box(Index first, Index count) const
{
    return {std::clamp(grid.edge(static_cast<double>(first)), 0.0, durationS),
            std::clamp(grid.edge(static_cast<double>(first + count)), 0.0, durationS)};
}

std::shared_ptr<const ProfileFrames> profileFrames(const Recording& recording, const ProfilePlan& plan,
                                                   const Context& context)
{
    constexpr double mostCells = 1 << 28;
    if (recording.info.durationS() / plan.stepS * static_cast<double>(plan.featureCount) > mostCells)
        failOn(recording.path,
               Tr::tr("is too long for steps of %1 s, which suit at most %2 hours")
                   .arg(plan.stepS, 0, 'g', 3)
                   .arg(mostCells / static_cast<double>(plan.featureCount) * plan.stepS / 3600, 0, 'g', 3));
    const QByteArray key = QString("profile frames 1 %1 %2\n").arg(int(plan.features)).arg(plan.pool).toUtf8() +
                           plan.fitted.cacheKey(Stage::Features) + Cache::fileKey(recording.sound());
    if (auto known = context.cache.find<ProfileFrames>(key))
        return known;
    auto frames = std::make_shared<ProfileFrames>(uncachedFrames(recording, plan, context));
    frames->grid = frames->grid.grouped(plan.pool);
    frames->durationS = recording.info.durationS();
    if (plan.features != ProfileFeatures::Topics) // They are at hand, and the key does not name the model.
        context.cache.keep(key, frames, static_cast<Index>(frames->frames.values().size_bytes()));
    return frames;
}

float faintValue(const ProfilePlan& plan)
{
    switch (plan.features) {
    case ProfileFeatures::Mfcc:
        return 0.5F; // Standard deviations of the mel spectrogram.
    case ProfileFeatures::Topics:
        return 0.2F / std::sqrt(static_cast<float>(plan.featureCount)); // One topic with a share of a fifth.
    default:
        return faintDbAboveNoise;
    }
}

} // namespace refrain
