#include "core/measure/Excerpt.h"

#include "core/base/Parallel.h"
#include "core/measure/MeasureKernels.h"

#include <numeric>

namespace refrain {

Stft paddedStft(const ForegroundSettings& view)
{
    const Stft plain = view.stft();
    return {plain.windowSamples(), plain.hopSamples(), 2 * plain.windowSamples()};
}

FrameSteps FrameSteps::within(double fromS, double toS, Index most, const Stft& stft, const Samples& samples,
                              double sampleRate)
{
    const double durationS = static_cast<double>(samples.length) / sampleRate;
    if (toS < 0 || fromS >= durationS)
        return {};
    const TimeGrid grid = stft.grid(sampleRate);
    const Index lastOfAll = stft.frameCount(samples.length) - 1;
    const auto first = static_cast<Index>(std::ceil(std::max(fromS, 0.0) / grid.stepS - 1e-6));
    const Index last = std::min(static_cast<Index>(std::min(toS, durationS) / grid.stepS + 1e-6), lastOfAll);
    if (last < first)
        return {std::clamp<Index>(grid.cellAt((fromS + toS) / 2), 0, lastOfAll), 1, 1};
    const Index stride = chunkCount(last - first + 1, most);
    return {first, stride, (last - first) / stride + 1};
}

TimeGrid FrameSteps::grid(const Stft& stft, double sampleRate) const
{
    const TimeGrid all = stft.grid(sampleRate);
    const double stepS = all.stepS * static_cast<double>(stride);
    return {all.centre(static_cast<double>(first)) - stepS / 2, stepS};
}

Matrix powerAtFrames(const Samples& samples, const Stft& stft, FrameSteps frames, Index bins)
{
    constexpr Index maxSamplesAtOnce = 1 << 21;
    Matrix power(frames.count, bins);
    const Index hop = stft.hopSamples(), reach = stft.fftSamples();
    // Frames far apart are read one by one, and not with all the sound between them.
    const Index rowsAtOnce = frames.count * frames.stride * hop < maxSamplesAtOnce ? frames.count : 1;
    Buffer<float> scratch;
    for (Index begin = 0; begin < frames.count; begin += rowsAtOnce) {
        const Index firstFrame = frames.first + begin * frames.stride;
        const Index firstSample = std::max<Index>(firstFrame * hop - reach, 0);
        const Index endSample = std::min((firstFrame + (rowsAtOnce - 1) * frames.stride) * hop + reach, samples.length);
        const std::span<const float> sound = samples.read(firstSample, endSample, scratch);
        const auto store = [&](Index frame, std::span<const float> all) {
            power.setRow((frame - frames.first) / frames.stride, all.first(bins));
        };
        const Index together = frames.stride == 1 ? rowsAtOnce : 1;
        for (Index frame = firstFrame, row = 0; row < rowsAtOnce; row += together, frame += frames.stride)
            stft.visit(sound, frame, frame + together, store, firstSample);
    }
    return power;
}

std::vector<float> noiseSpectrum(const Matrix& cells, double share)
{
    constexpr Index maxRows = 96, reach = 3;
    const Index stride = chunkCount(cells.rows(), maxRows);
    const auto rank = static_cast<Index>(share * static_cast<double>(chunkCount(cells.rows(), stride)));
    const std::vector<float> low = columnOrderStatistics(cells, stride, rank);
    std::vector<float> even;
    for (Index bin = 0; bin < cells.cols(); ++bin) {
        const Index first = std::max<Index>(bin - reach, 0), end = std::min(bin + reach + 1, cells.cols());
        even.push_back(std::accumulate(low.begin() + first, low.begin() + end, 0.F) / static_cast<float>(end - first));
    }
    return even;
}

} // namespace refrain
