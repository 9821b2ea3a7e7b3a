#include "core/scene/spectrogram/Waveform.h"

#include "core/base/Parallel.h"
#include "core/features/BergamaschiFeatures.h"
#include "core/features/SpectrumKernels.h"
#include "core/scene/data/Reduce.h"

namespace refrain {

LaneRenderer waveformRenderer(const Samples& samples, int sampleRate, const Task& task)
{
    const WaveformLevels levels = waveformLevels(samples, task.part(0, 0.5));
    constexpr Index bucket = 512;
    const TimeGrid sampleGrid = TimeGrid::centred(1.0 / sampleRate);
    const Index buckets = chunkCount(samples.length, bucket);
    const auto envelope = std::make_shared<LaneCurve>(
        LaneCurve{sampleGrid.grouped(bucket), std::vector<float>(buckets), std::vector<float>(buckets)});
    parallelChunks(samples.length, 1024 * bucket, task.part(0.5, 1), [&](Index begin, Index end) {
        Buffer<float> scratch;
        const std::span<const float> block = samples.read(begin, end, scratch);
        for (Index at = begin; at < end; at += bucket) {
            const Moments extremes = moments(block.subspan(at - begin, std::min(bucket, end - at)));
            envelope->least[at / bucket] = extremes.least;
            envelope->most[at / bucket] = extremes.most;
        }
    });

    return [=](const Viewport& viewport, const Task&, const PictureSink& sink) {
        LaneCurve curve;
        if (viewport.pixels().stepS >= envelope->grid.stepS) {
            curve = reduceCurve(envelope->least, envelope->most, envelope->grid, viewport);
        } else {
            const Index first = std::clamp<Index>(sampleGrid.cellAt(viewport.range.fromS), 0, samples.length);
            const Index end = std::clamp<Index>(sampleGrid.cellAt(viewport.range.toS) + 1, first, samples.length);
            Buffer<float> scratch;
            const std::span<const float> visible = samples.read(first, end, scratch);
            curve = reduceCurve(visible, visible, {sampleGrid.edge(static_cast<double>(first)), sampleGrid.stepS},
                                viewport);
        }
        shiftAndScale(curve.least, levels.mean, 1 / levels.peak);
        shiftAndScale(curve.most, levels.mean, 1 / levels.peak);
        sink(std::move(curve));
    };
}

} // namespace refrain
