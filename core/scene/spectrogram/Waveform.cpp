#include "core/scene/spectrogram/Waveform.h"

#include "core/base/Parallel.h"
#include "core/features/BergamaschiFeatures.h"
#include "core/features/SpectrumKernels.h"
#include "core/scene/data/Reduce.h"

namespace refrain {
namespace {

constexpr Index bucketSamples = 512, tileSamples = 2048 * bucketSamples;

LaneCurve envelopeOfTile(const Samples& samples, Index tile)
{
    Buffer<float> scratch;
    const std::span<const float> block =
        samples.read(tile * tileSamples, std::min((tile + 1) * tileSamples, samples.length), scratch);
    LaneCurve envelope;
    for (Index at = 0; at < std::ssize(block); at += bucketSamples) {
        const Moments extremes = moments(block.subspan(at, std::min(bucketSamples, std::ssize(block) - at)));
        envelope.least.push_back(extremes.least);
        envelope.most.push_back(extremes.most);
    }
    return envelope;
}

/// Returns the curve in view: from the samples when zoomed in, and otherwise from the envelopes of tiles.
LaneCurve curveInView(const Samples& samples, int sampleRate, const Viewport& viewport, const Task& task,
                      const std::function<std::shared_ptr<const LaneCurve>(Index tile)>& envelopeOf)
{
    const TimeGrid grid = TimeGrid::centred(1.0 / sampleRate);
    const Index first = std::clamp<Index>(grid.cellAt(viewport.range.fromS), 0, samples.length);
    const Index end = std::clamp<Index>(grid.cellAt(viewport.range.toS) + 1, first, samples.length);
    if (viewport.pixels().stepS < grid.stepS * bucketSamples) {
        Buffer<float> scratch;
        const std::span<const float> visible = samples.read(first, end, scratch);
        return reduceCurve(visible, visible, {grid.edge(static_cast<double>(first)), grid.stepS}, viewport);
    }
    std::vector<float> least, most;
    for (Index tile = first / tileSamples; tile * tileSamples < end; ++tile) {
        task.check();
        const auto envelope = envelopeOf(tile);
        least.insert(least.end(), envelope->least.begin(), envelope->least.end());
        most.insert(most.end(), envelope->most.begin(), envelope->most.end());
    }
    return reduceCurve(least, most,
                       {grid.edge(static_cast<double>(first - first % tileSamples)), grid.stepS * bucketSamples},
                       viewport);
}

} // namespace

LaneRenderer waveformRenderer(const Samples& samples, int sampleRate, const Task& task)
{
    const WaveformLevels levels = waveformLevels(samples, task.part(0, 0.5));
    std::vector<std::shared_ptr<const LaneCurve>> tiles(chunkCount(samples.length, tileSamples));
    parallelFor(std::ssize(tiles), task.part(0.5, 1),
                [&](Index tile) { tiles[tile] = std::make_shared<const LaneCurve>(envelopeOfTile(samples, tile)); });
    return [=](const Viewport& viewport, const Task& rendering, const PictureSink& sink) {
        LaneCurve curve =
            curveInView(samples, sampleRate, viewport, rendering, [&](Index tile) { return tiles[tile]; });
        shiftAndScale(curve.least, levels.mean, 1 / levels.peak);
        shiftAndScale(curve.most, levels.mean, 1 / levels.peak);
        sink(std::move(curve));
    };
}

LaneRenderer storedWaveformRenderer(RecorderRun run, int channel, const QByteArray& key, Cache& cache)
{
    return [run = std::move(run), channel, key, &cache](const Viewport& viewport, const Task& task,
                                                        const PictureSink& sink) {
        auto samples = cache.find<Samples>(key);
        if (!samples) // It holds its file open, so it is given a cost high enough that the cache keeps only a few.
            cache.keep(key, samples = std::make_shared<const Samples>(runSamples(run, channel)), Index(16) << 20);
        sink(curveInView(*samples, run.front().recording.info.sampleRate, viewport, task, [&](Index tile) {
            const QByteArray tileKey = key + ' ' + QByteArray::number(qint64(tile));
            auto envelope = cache.find<LaneCurve>(tileKey);
            if (!envelope) {
                envelope = std::make_shared<const LaneCurve>(envelopeOfTile(*samples, tile));
                cache.keep(tileKey, envelope, 8 * std::ssize(envelope->least));
            }
            return envelope;
        }));
    };
}

} // namespace refrain
