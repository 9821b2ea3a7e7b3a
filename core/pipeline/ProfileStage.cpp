#include "core/pipeline/ProfileStage.h"

#include "core/base/Parallel.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

RecordingProfile joined(RecordingProfile result, const ProfileRequest& request, const Task& task)
{
    constexpr qint64 msBetweenPartials = 250;
    const Matrix& frames = result.frames->frames;
    const Index window = result.plan.windowFrames;
    if (result.plan.relative)
        result.scale = DistanceScale(frames, window, faintValue(result.plan));
    QElapsedTimer sincePartial;
    sincePartial.start();
    const ProfileSink sink = [&](const MatrixProfile& profile) {
        if (!request.onPartial || !sincePartial.hasExpired(msBetweenPartials))
            return;
        RecordingProfile partial = result;
        partial.profile = profile;
        partial.distances = result.scale.scaled(profile);
        request.onPartial(std::move(partial));
        sincePartial.restart();
    };
    result.profile = request.against ? join(frames, result.searched->frames, window, task, sink)
                                     : selfJoin(frames, window, task, sink);
    result.distances = result.scale.scaled(result.profile);
    if (!request.against)
        result.motifs = findMotifs(frames, window, result.profile, result.scale, request.mostMotifs, task);
    result.discords = findDiscords(window, result.profile, result.scale, request.mostMotifs);
    return result;
}

std::shared_ptr<const ProfileFrames> framesToJoin(const Recording& recording, const ProfilePlan& plan, bool selfJoined,
                                                  const Context& context)
{
    auto frames = profileFrames(recording, plan, context);
    requireWindowsFit(recording.path, frames->frames.rows(), plan.windowFrames, selfJoined, plan.stepS);
    return frames;
}

Index leastFrames(Index windowFrames, bool selfJoined)
{
    return windowFrames + (selfJoined ? trivialMatchFrames(windowFrames) + 1 : 0);
}

} // namespace

ProfileCost::ProfileCost(double framePairs, Index featureCount, Index pool)
    : seconds(joinSeconds(framePairs, featureCount))
{
    constexpr double comfortableS = 10;
    const double coarser = std::max(std::ceil(std::sqrt(seconds / comfortableS)), 1.0);
    coarserPool = pool * static_cast<Index>(coarser);
    coarserSeconds = seconds / (coarser * coarser);
}

double ProfileCost::selfJoinPairs(const Recording& recording, const ProfilePlan& plan, double chunkS)
{
    const double durationS = recording.info.durationS();
    return durationS * (chunkS > 0 ? std::min(chunkS, durationS) : durationS) / (2 * plan.stepS * plan.stepS);
}

QString ProfileCost::inWords(double seconds)
{
    if (seconds < 100)
        return Tr::tr("about %1 seconds").arg(std::max(qRound(seconds), 2));
    if (seconds < 100 * 60)
        return Tr::tr("about %1 minutes").arg(qRound(seconds / 60));
    return Tr::tr("about %1 hours").arg(seconds / 3600, 0, 'f', 0);
}

std::pair<double, double> RecordingProfile::neighbourSpan(Index window) const
{
    return searched->span(profile.neighbours[window], plan.windowFrames);
}

Index RecordingProfile::windowAround(double timeS) const
{
    return std::clamp<Index>(middleGrid().cellAt(timeS), 0, profile.size() - 1);
}

TimeGrid RecordingProfile::middleGrid() const
{
    return {frames->grid.edge(static_cast<double>(plan.windowFrames - 1) / 2), frames->grid.stepS};
}

RecordingProfile computeProfile(const Recording& recording, const ProfilePlan& plan, const ProfileRequest& request,
                                const Context& context)
{
    context.onStep(Tr::tr("Reading %1").arg(recording.name()));
    const auto frames = framesToJoin(recording, plan, !request.against, context.part(0, 0.2));
    const auto searched =
        request.against ? framesToJoin(*request.against, plan, false, context.part(0.2, 0.3)) : frames;
    context.onStep(Tr::tr("Comparing every stretch with every other"));
    return joined({recording.id, plan, frames, searched}, request, context.task.part(request.against ? 0.3 : 0.2, 1));
}

std::vector<RecordingProfile> chunkProfiles(const Recording& recording, const ProfilePlan& plan, double chunkS,
                                            Index mostMotifs, const Context& context)
{
    const auto whole = framesToJoin(recording, plan, true, context.part(0, 0.3));
    const Index frames = whole->frames.rows(), least = leastFrames(plan.windowFrames, true);
    const double perChunk = chunkS > 0 ? std::min(chunkS / plan.stepS, double(frames)) : double(frames);
    if (perChunk < static_cast<double>(least))
        fail(Tr::tr("Chunks of %1 s are too short for a window of %2 s, which needs %3 s.")
                 .arg(chunkS)
                 .arg(plan.windowS(), 0, 'g', 3)
                 .arg(static_cast<double>(least) * plan.stepS, 0, 'g', 3));
    // A short remainder joins the last chunk.
    const auto start = [&](Index chunk) { return static_cast<Index>(static_cast<double>(chunk) * perChunk); };
    Index count = std::llround(static_cast<double>(frames) / perChunk);
    count -= frames - start(count - 1) < least ? 1 : 0;

    std::vector<RecordingProfile> results(count);
    const Task task = context.task.part(0.3, 1);
    parallelFor(count, task, [&](Index chunk) {
        const Index first = start(chunk), end = chunk + 1 == count ? frames : start(chunk + 1);
        const auto part = std::make_shared<const ProfileFrames>(
            ProfileFrames{Matrix(whole->frames.middleRows(first, end - first)),
                          {whole->grid.edge(static_cast<double>(first)), whole->grid.stepS},
                          whole->durationS});
        results[chunk] =
            joined({recording.id, plan, part, part}, {.mostMotifs = mostMotifs}, count == 1 ? task : task.silent());
    });
    return results;
}

void requireWindowsFit(const QString& path, Index frames, Index windowFrames, bool selfJoined, double stepS)
{
    const Index least = leastFrames(windowFrames, selfJoined);
    const auto length = [&](Index count) {
        return stepS > 0 ? Tr::tr("%1 s").arg(static_cast<double>(count) * stepS, 0, 'g', 3)
                         : Tr::tr("%1 frames").arg(count);
    };
    if (frames < least)
        failOn(path, Tr::tr("is too short for a window of %1: it has %2, and needs %3. Choose a shorter window.")
                         .arg(length(windowFrames), length(frames), length(least)));
}

Labels occurrenceLabels(const RecordingProfile& result, std::span<const Occurrence> occurrences, const QString& name)
{
    Labels labels;
    for (const Occurrence& occurrence : occurrences) {
        const auto [onsetS, offsetS] = result.span(occurrence.window);
        labels.push_back({{onsetS, offsetS, name}});
    }
    std::ranges::sort(labels, {}, &Label::onsetS);
    return labels;
}

} // namespace refrain
