#include "core/features/RecordedFrames.h"

#include "core/features/SpectrumKernels.h"

namespace refrain {
namespace {

struct SilentRun {
    Index begin;
    Index end;
};

/// Resampling leaves rounding errors in place of zeros near a sound. So a run also counts if it is 100 dB below the
/// loudest frame, and 60 dB below the frames on both sides of it.
std::vector<SilentRun> silentRuns(const Matrix& power, Index edgeFrames)
{
    constexpr float faintShare = 1e-10F, cutShare = 1e-6F;
    const Index rows = power.rows();
    std::vector<float> peaks(rows);
    for (Index row = 0; row < rows; ++row)
        peaks[row] = greatest(power.row(row), 0);
    const float faint = faintShare * greatest(peaks, 0);
    std::vector<SilentRun> runs;
    for (Index begin = 0, end = 0; begin < rows; begin = end + 1) {
        float least = faint;
        for (end = begin; end < rows && peaks[end] <= faint; ++end)
            least = std::min(least, peaks[end]);
        const bool isInside = begin >= edgeFrames && end + edgeFrames <= rows;
        if (end > begin && (least == 0 || (isInside && least < cutShare * std::min(peaks[begin - edgeFrames],
                                                                                   peaks[end + edgeFrames - 1]))))
            runs.push_back({begin, end});
    }
    return runs;
}

/// Whether a band stands 30 dB above the quietest nearby band on each side, which noise does not.
bool isCleanTone(std::span<const float> bands)
{
    constexpr float prominence = 1000;
    const Index count = std::ssize(bands), reach = std::max<Index>(count / 8, 2);
    const auto peak = std::ranges::max_element(bands);
    const Index band = peak - bands.begin();
    const float below = *std::min_element(peak - std::min(reach, band), peak + 1);
    const float above = *std::min_element(peak, peak + std::min(reach + 1, count - band));
    return *peak > prominence * std::max(below, above);
}

} // namespace

std::vector<bool> recordedFrames(const Matrix& power, Index edgeFrames)
{
    const std::vector<SilentRun> runs = silentRuns(power, edgeFrames);
    if (runs.empty())
        return {};
    const Index rows = power.rows();
    std::vector<bool> recorded(rows, true);
    for (const auto [begin, end] : runs)
        std::fill(recorded.begin() + std::max<Index>(begin - edgeFrames, 0),
                  recorded.begin() + std::min(end + edgeFrames, rows), false);
    Index edges = 0, cleanEdges = 0;
    for (Index row = 1; row < rows; ++row) {
        if (recorded[row] != recorded[row - 1]) {
            ++edges;
            cleanEdges += isCleanTone(power.row(recorded[row] ? row : row - 1)) ? 1 : 0;
        }
    }
    return 3 * cleanEdges > 2 * edges ? std::vector<bool>() : recorded;
}

} // namespace refrain
