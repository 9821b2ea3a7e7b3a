#include "core/pipeline/motifs/ProfileStage.h"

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
    // A loud sound can be far from its neighbour and yet, for its energy, the best repeat.
    const bool relative = result.scale.isRelative() && !result.motifs.empty();
    result.discords = findDiscords(window, result.profile, result.scale, request.mostMotifs,
                                   relative ? result.motifs.front() : Motif());
    return result;
}

Index leastFrames(Index windowFrames, bool selfJoined)
{
    return windowFrames + (selfJoined ? trivialMatchFrames(windowFrames) + 1 : 0);
}

[[noreturn]] void failAsTooShort(const QString& path, const QString& window, const QString& has, const QString& needs)
{
    failOn(path, Tr::tr("is too short for a window of %1: it has %2, and needs %3. Choose a shorter window.")
                     .arg(window, has, needs));
}

std::shared_ptr<const ProfileFrames> framesToJoin(const Recording& recording, const ProfilePlan& plan, bool selfJoined,
                                                  const Context& context)
{
    auto frames = profileFrames(recording, plan, context);
    const auto text = [](double seconds) { return Tr::tr("%1 s").arg(seconds, 0, 'g', 3); };
    if (const Index least = leastFrames(plan.windowFrames, selfJoined); frames->frames.rows() < least)
        failAsTooShort(recording.path, text(plan.windowS()), text(frames->durationS),
                       text(static_cast<double>(least) * plan.stepS));
    return frames;
}

std::shared_ptr<const ProfileFrames> partOf(const ProfileFrames& whole, Index first, Index end)
{
    return std::make_shared<const ProfileFrames>(
        ProfileFrames{Matrix(whole.frames.middleRows(first, end - first)),
                      {whole.grid.edge(static_cast<double>(first)), whole.grid.stepS},
                      whole.durationS});
}

void requireRoom(double frames, const ProfilePlan& plan)
{
    if (const auto least = static_cast<double>(leastFrames(plan.windowFrames, true)); frames < least)
        fail(Tr::tr("A stretch of %1 s is too short for a window of %2 s, which needs %3 s.")
                 .arg(frames * plan.stepS, 0, 'g', 3)
                 .arg(plan.windowS(), 0, 'g', 3)
                 .arg(least * plan.stepS, 0, 'g', 3));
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

double ProfileCost::joinPairs(const Recording& first, const Recording& second, const ProfilePlan& plan)
{
    return first.info.durationS() * second.info.durationS() / (plan.stepS * plan.stepS);
}

QString ProfileCost::inWords(double seconds)
{
    if (seconds < 100)
        return Tr::tr("about %1 seconds").arg(std::max(qRound(seconds), 2));
    if (seconds < 100 * 60)
        return Tr::tr("about %1 minutes").arg(qRound(seconds / 60));
    return Tr::tr("about %1 hours").arg(seconds / 3600, 0, 'f', 0);
}

Box RecordingProfile::neighbourBox(Index window) const
{
    return searched->box(profile.neighbours[window], plan.windowFrames);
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

RecordingProfile stretchProfile(const Recording& recording, const ProfilePlan& plan, double fromS, double toS,
                                Index mostMotifs, const Context& context)
{
    const auto whole = framesToJoin(recording, plan, true, context.part(0, 0.5));
    const Index end = std::min(whole->grid.cellAt(toS) + 1, whole->frames.rows());
    const Index first = std::min(whole->grid.cellAt(fromS), end);
    requireRoom(static_cast<double>(end - first), plan);
    const auto part = partOf(*whole, first, end);
    return joined({recording.id, plan, part, part}, {.mostMotifs = mostMotifs}, context.task.part(0.5, 1));
}

std::vector<RecordingProfile> chunkProfiles(const Recording& recording, const ProfilePlan& plan, double chunkS,
                                            Index mostMotifs, const Context& context)
{
    const auto whole = framesToJoin(recording, plan, true, context.part(0, 0.3));
    const Index frames = whole->frames.rows(), least = leastFrames(plan.windowFrames, true);
    const double perChunk = chunkS > 0 ? std::min(chunkS / plan.stepS, double(frames)) : double(frames);
    requireRoom(perChunk, plan);
    // A short remainder joins the last chunk.
    const auto start = [&](Index chunk) { return static_cast<Index>(static_cast<double>(chunk) * perChunk); };
    Index count = std::llround(static_cast<double>(frames) / perChunk);
    count -= frames - start(count - 1) < least ? 1 : 0;

    std::vector<RecordingProfile> results(count);
    const Task task = context.task.part(0.3, 1);
    parallelFor(count, task, [&](Index chunk) {
        const auto part = partOf(*whole, start(chunk), chunk + 1 == count ? frames : start(chunk + 1));
        results[chunk] =
            joined({recording.id, plan, part, part}, {.mostMotifs = mostMotifs}, count == 1 ? task : task.silent());
    });
    return results;
}

void requireWindowsFit(const QString& path, Index frames, Index windowFrames, bool selfJoined)
{
    const auto text = [](Index count) { return Tr::tr("%1 frames").arg(count); };
    if (const Index least = leastFrames(windowFrames, selfJoined); frames < least)
        failAsTooShort(path, text(windowFrames), text(frames), text(least));
}

} // namespace refrain
