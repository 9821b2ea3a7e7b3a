#include "core/measure/Contour.h"

#include <numeric>

namespace refrain {
namespace {

int inflectionsOf(std::span<const float> hz)
{
    constexpr float semitone = 1.0595F;
    float lowest = hz.front(), highest = hz.front();
    int direction = 0, turns = 0;
    for (const float now : hz) {
        lowest = std::min(lowest, now);
        highest = std::max(highest, now);
        const bool rose = direction <= 0 && now > lowest * semitone, fell = direction >= 0 && now * semitone < highest;
        if (rose || fell) {
            turns += direction != 0;
            direction = rose ? 1 : -1;
            lowest = highest = now;
        }
    }
    return turns;
}

} // namespace

bool Contour::continuesAt(Index frame) const
{
    constexpr float leap = 1.19F; // Three semitones.
    if (frame == 0 || frame >= std::ssize(hz))
        return false;
    const auto [low, high] = std::minmax(hz[frame - 1], hz[frame]);
    return high < low * leap;
}

void Contour::smoothRuns(Index minFrames, Index reach)
{
    std::vector<float> smoothed(hz.size());
    for (Index first = 0, end = 1; first < std::ssize(hz); first = end++) {
        while (continuesAt(end))
            ++end;
        for (Index frame = first; frame < end && end - first >= minFrames; ++frame) {
            const Index side = std::min({reach, frame - first, end - 1 - frame});
            const auto around = std::span(hz).subspan(frame - side, 2 * side + 1);
            smoothed[frame] = std::accumulate(around.begin(), around.end(), 0.F) / static_cast<float>(around.size());
        }
    }
    hz = std::move(smoothed);
}

std::optional<ContourMeasures> measureContour(const Contour& contour)
{
    std::vector<float> pitched = contour.hz;
    std::erase(pitched, 0.F);
    if (pitched.empty())
        return std::nullopt;
    double travelledHz = 0, takenS = 0;
    for (Index frame = 0; frame < std::ssize(contour.hz); ++frame) {
        if (contour.continuesAt(frame)) {
            travelledHz += std::abs(contour.hz[frame] - contour.hz[frame - 1]);
            takenS += contour.grid.stepS;
        }
    }
    const auto count = static_cast<double>(pitched.size());
    return ContourMeasures{pitched.front(),
                           pitched.back(),
                           std::ranges::min(pitched),
                           std::ranges::max(pitched),
                           std::accumulate(pitched.begin(), pitched.end(), 0.0) / count,
                           inflectionsOf(pitched),
                           takenS > 0 ? travelledHz / takenS : 0,
                           count / static_cast<double>(contour.hz.size())};
}

} // namespace refrain
