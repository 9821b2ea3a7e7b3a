#include "core/pipeline/network/SoftLabels.h"

#include "core/audio/OpenSamples.h"
#include "core/motifs/Windows.h"
#include "core/pipeline/motifs/ProfileStage.h"
#include "core/species/Clip.h"
#include "core/triplets/ActiveWindow.h"

namespace refrain {
namespace {

/// Returns the track's motif. `fromMotif` is false if it has none.
SoftLabel labelByMotif(const Track& track, const Context& context)
{
    constexpr double chunkS = 600; // Joined on their own, so that the time is linear in the track's length.
    const Recording& recording = track.recording;
    Parameters parameters;
    parameters.set("channel", recording.info.channelFor(track.channel));
    const ProfilePlan plan = planProfile({}, {.features = ProfileFeatures::Cens}, parameters, nullptr, context.task);
    const Index window = plan.windowFrames;
    if (recording.info.durationS() < static_cast<double>(window + trivialMatchFrames(window) + 1) * plan.stepS)
        return {};

    SoftLabel label;
    Cache unkept(0, {});
    float closest = std::numeric_limits<float>::infinity();
    const double lastStartS = recording.info.durationS() - clipS;
    for (const RecordingProfile& chunk : chunkProfiles(recording, plan, chunkS, 0, {unkept, context.task})) {
        const std::vector<float> soundingFrames = windowEnergies(chunk.frames->frames, window);
        double nextStartS = 0;
        for (Index i = 0; i < chunk.profile.size(); ++i) {
            // A frame has length 1, or 0 in digital silence, which would be a perfect motif.
            if (chunk.profile.neighbours[i] == noNeighbour || soundingFrames[i] < static_cast<float>(window) - 0.5F)
                continue;
            const ClipPair pair{std::min(chunk.box(i).onsetS, lastStartS),
                                std::min(chunk.neighbourBox(i).onsetS, lastStartS)};
            if (pair.anchorS >= nextStartS) {
                label.indexPairs.push_back(pair);
                nextStartS = pair.anchorS + clipS - plan.stepS / 2;
            }
            if (chunk.profile.distances[i] < closest) {
                closest = chunk.profile.distances[i];
                label.startS = pair.anchorS;
                label.neighbourS = pair.neighbourS;
                label.fromMotif = true;
            }
        }
    }
    return label;
}

SoftLabel labelByActivity(const Track& track, const Task& task)
{
    const double durationS = track.recording.info.durationS();
    const double startS = mostActiveStartS(streamSamples(track.recording.sound(), track.channel, clipSampleRate), task);
    const double neighbourS = std::fmod(startS + durationS / 2, durationS);
    return {startS, neighbourS, false, {{startS, neighbourS}}};
}

} // namespace

SoftLabel softLabel(const Track& track, const Context& context)
{
    const QByteArray key =
        "soft label 1 " + QByteArray::number(track.channel) + Cache::fileKey(track.recording.sound());
    if (std::optional<SoftLabel> known = context.cache.load<SoftLabel>(key))
        return std::move(*known);
    SoftLabel label = labelByMotif(track, context);
    if (!label.fromMotif)
        label = labelByActivity(track, context.task);
    context.cache.save(key, label);
    return label;
}

} // namespace refrain
