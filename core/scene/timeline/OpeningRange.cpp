#include "core/scene/timeline/OpeningRange.h"

namespace refrain {

TimeRange openingRange(const Scene& scene, const Parameters& fitted)
{
    constexpr double stepsInView = 3750; // A minute of whale song, or 4 s of bird song.
    const double lengthS =
        fitted.isAutomatic(keys::hopS) ? scene.durationS : scene.lines * stepsInView * fitted[keys::hopS];
    if (scene.durationS <= (scene.lines > 1 ? 1 : 2.5) * lengthS)
        return {0, scene.durationS};
    const auto labelled = std::ranges::find_if(
        scene.lanes, [](const Lane& lane) { return lane.labels && !lane.labels->empty() && !lane.otherRecording; });
    const double fromS =
        labelled == scene.lanes.end() ? 0 : labelled->labels->front().onsetS - lengthS / 20 / scene.lines;
    return {fromS, fromS + lengthS};
}

} // namespace refrain
