#include "core/features/BandKernels.h"

#include "core/base/Parallel.h"
#include "core/features/SpectrumKernels.h"

#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/BandKernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace refrain::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void bandSumKernel(std::span<const std::int32_t> steps, const std::int32_t* starts, const float* weights,
                   const float* bins, std::span<float> out)
{
    std::size_t band = 0;
    for (const std::int32_t count : steps) {
        HWY_ALIGN float sums[4] = {};
#if HWY_TARGET == HWY_SCALAR
        for (int i = 0; i < 16 * count; ++i)
            sums[i / 4 % 4] += weights[i] * bins[starts[i / 4] + i % 4];
#else
        const hn::FixedTag<float, 4> d;
        auto a = hn::Zero(d), b = a, c = a, e = a;
        for (Index step = 0; step < count; ++step) {
            const auto add = [&](Index i, auto& sum) HWY_ATTR {
                sum = hn::MulAdd(hn::Load(d, weights + 16 * step + 4 * i), hn::LoadU(d, bins + starts[4 * step + i]),
                                 sum);
            };
            add(0, a), add(1, b), add(2, c), add(3, e);
        }
        const auto pairSums = [d](auto low, auto high) HWY_ATTR {
            return hn::Add(hn::ConcatEven(d, high, low), hn::ConcatOdd(d, high, low));
        };
        hn::Store(pairSums(pairSums(a, b), pairSums(c, e)), d, sums);
#endif
        starts += Index(4) * count;
        weights += Index(16) * count;
        if (band + 4 <= out.size())
            hwy::CopyBytes<sizeof sums>(sums, &out[band]);
        else
            std::copy_n(sums, out.size() - band, &out[band]);
        band += 4;
    }
}

/// Finds each frame's median by bisection, which needs no sorting. Each SIMD lane holds one frame.
void swellKernel(const float* levels, std::span<const float> mean, float maxSwell, std::span<float> swell)
{
    const hn::CappedTag<float, 8> d;
    const hn::RebindToSigned<decltype(d)> counts;
    const Index lanes = hn::Lanes(d), bands = std::ssize(mean);
    Buffer<float> heights(bands * lanes, 0.F);
    for (Index first = 0; first < std::ssize(swell); first += lanes) {
        const Index frames = std::min(lanes, std::ssize(swell) - first);
        for (Index frame = 0; frame < frames; ++frame)
            for (Index band = 0; band < bands; ++band)
                heights[band * lanes + frame] = levels[(first + frame) * bands + band] - mean[band];
        auto median = hn::Zero(d);
        for (int parts = 2; parts <= 64; parts *= 2) {
            const auto trial = hn::Add(median, hn::Set(d, maxSwell / static_cast<float>(parts)));
            auto above = hn::Zero(counts);
            for (Index band = 0; band < bands; ++band)
                above = hn::Sub(
                    above, hn::BitCast(counts, hn::VecFromMask(d, hn::Gt(hn::Load(d, &heights[band * lanes]), trial))));
            const auto half = hn::Set(d, static_cast<float>(bands) / 2);
            median = hn::IfThenElse(hn::Lt(hn::ConvertTo(d, above), half), median, trial);
        }
        HWY_ALIGN float medians[8];
        hn::Store(median, d, medians);
        std::copy_n(medians, frames, &swell[first]);
    }
}

void subtractNoiseKernel(std::span<float> levels, std::span<const float> mean, std::span<const float> ceiling,
                         float maxSwell, std::span<float> swell)
{
    const hn::CappedTag<float, 8> d;
    const Index lanes = hn::Lanes(d), bands = std::ssize(mean), frames = std::ssize(swell);
    swellKernel(levels.data(), mean, maxSwell, swell);
    for (Index frame = 0; frame < frames; ++frame) {
        float* row = levels.data() + frame * bands;
        Index band = 0;
        for (; band + lanes <= bands; band += lanes)
            hn::StoreU(hn::Max(hn::Sub(hn::LoadU(d, row + band), hn::LoadU(d, &ceiling[band])), hn::Zero(d)), d,
                       row + band);
        for (; band < bands; ++band)
            row[band] = std::max(row[band] - ceiling[band], 0.F);
    }
}

void meanAmplitudeKernel(MatrixView cellsDb, std::span<float> ignoredDb)
{
    const hn::CappedTag<float, 8> d;
    const Index lanes = hn::Lanes(d);
    const auto amplitude = [](auto tag, const float* cells, float ignored) HWY_ATTR {
        const auto nepersPerDb = hn::Set(tag, std::numbers::ln10_v<float> / 20);
        const auto level = hn::Max(hn::Sub(hn::LoadU(tag, cells), hn::Set(tag, ignored)), hn::Zero(tag));
        return hn::Exp(tag, hn::Mul(level, nepersPerDb));
    };
    for (Index frame = 0; frame < cellsDb.rows; ++frame) {
        const float* row = cellsDb.row(frame).data();
        auto sums = hn::Zero(d);
        Index band = 0;
        for (; band + lanes <= cellsDb.cols; band += lanes)
            sums = hn::Add(sums, amplitude(d, row + band, ignoredDb[frame]));
        float sum = hn::GetLane(hn::SumOfLanes(d, sums));
        for (; band < cellsDb.cols; ++band)
            sum += hn::GetLane(amplitude(hn::CappedTag<float, 1>(), row + band, ignoredDb[frame]));
        const float mean = sum / static_cast<float>(cellsDb.cols);
        ignoredDb[frame] = mean * mean;
    }
}

} // namespace refrain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace refrain {

HWY_EXPORT(bandSumKernel);
HWY_EXPORT(subtractNoiseKernel);
HWY_EXPORT(meanAmplitudeKernel);

BandWeights::BandWeights(std::span<const Band> bands, Index bins)
{
    const Band none;
    for (Index first = 0; first < std::ssize(bands); first += 4) {
        const auto bandAt = [&](Index i) -> const Band& {
            return first + i < std::ssize(bands) ? bands[first + i] : none;
        };
        Index steps = 0;
        for (Index i = 0; i < 4; ++i)
            steps = std::max(steps, chunkCount(std::ssize(bandAt(i).weights), 4));
        steps_.push_back(static_cast<std::int32_t>(steps));
        for (Index slot = 0; slot < 4 * steps; ++slot) {
            // A block that would pass the frame's end is moved back, with zero weight on the bins already counted.
            const Band& band = bandAt(slot % 4);
            const Index wanted = band.firstBin + slot / 4 * 4, start = std::min(wanted, bins - 4);
            starts_.push_back(static_cast<std::int32_t>(start));
            for (Index bin = start; bin < start + 4; ++bin) {
                const Index i = bin - band.firstBin;
                weights_.push_back(bin >= wanted && i < std::ssize(band.weights) ? band.weights[i] : 0.F);
            }
        }
    }
}

void BandWeights::sum(std::span<const float> bins, std::span<float> out) const
{
    HWY_DYNAMIC_DISPATCH(bandSumKernel)(steps_, starts_.data(), weights_.data(), bins.data(), out);
}

void subtractNoise(std::span<float> levels, std::span<const float> mean, std::span<const float> ceiling, float maxSwell,
                   std::span<float> swell)
{
    HWY_DYNAMIC_DISPATCH(subtractNoiseKernel)(levels, mean, ceiling, maxSwell, swell);
}

void meanAmplitudeDb(MatrixView cellsDb, std::span<float> ignoredDb)
{
    HWY_DYNAMIC_DISPATCH(meanAmplitudeKernel)(cellsDb, ignoredDb);
    powerToDecibels(ignoredDb, 1, 1);
}

} // namespace refrain
#endif
