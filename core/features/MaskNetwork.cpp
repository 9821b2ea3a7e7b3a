#include "core/features/MaskNetwork.h"

#include "core/base/Parallel.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/MaskNetwork.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace refrain::mask::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, channels>;

/// Computes eight vectors at once, in registers: four patches, and again either the next channels or, if one vector
/// holds them all, the next four patches. Each sum has the same order on every instruction set.
HWY_INLINE void patchGroup(const float* in, Index tapOffset, const float* layer, float* out)
{
    const Floats d;
    const Index lanes = hn::Lanes(d);
    const Index morePatches = lanes == channels ? 4 : 0, moreChannels = lanes == channels ? 0 : lanes;
    for (Index low = 0; low < channels; low += 2 * lanes) {
        const auto start = [&](Index patch, Index channel) HWY_ATTR {
            return hn::Add(hn::LoadU(d, layer + channel), hn::Load(d, in + patch * channels + channel));
        };
        const Index high = low + moreChannels;
        auto a0 = start(0, low), a1 = start(1, low), a2 = start(2, low), a3 = start(3, low);
        auto b0 = start(morePatches, high), b1 = start(morePatches + 1, high);
        auto b2 = start(morePatches + 2, high), b3 = start(morePatches + 3, high);
        const float* weights = layer + channels;
        for (Index tap = -1; tap <= 1; ++tap) {
            const float* source = in + tap * tapOffset;
            for (Index channel = 0; channel < channels; ++channel, weights += channels) {
                const auto wa = hn::LoadU(d, weights + low), wb = hn::LoadU(d, weights + high);
                const auto add = [&](Index patch, auto& a, auto& b) HWY_ATTR {
                    a = hn::MulAdd(hn::Set(d, source[patch * channels + channel]), wa, a);
                    b = hn::MulAdd(hn::Set(d, source[(patch + morePatches) * channels + channel]), wb, b);
                };
                add(0, a0, b0);
                add(1, a1, b1);
                add(2, a2, b2);
                add(3, a3, b3);
            }
        }
        const auto store = [&](Index patch, auto a, auto b) HWY_ATTR {
            hn::Store(hn::Max(a, hn::Zero(d)), d, out + patch * channels + low);
            hn::Store(hn::Max(b, hn::Zero(d)), d, out + (patch + morePatches) * channels + high);
        };
        store(0, a0, b0);
        store(1, a1, b1);
        store(2, a2, b2);
        store(3, a3, b3);
    }
}

void layerKernel(const Patches& in, Dilation step, const float* layer, Index firstRow, Index endRow, Patches& out)
{
    const Index columns = in.columns(), group = hn::Lanes(Floats()) == channels ? 8 : 4;
    for (Index row = firstRow; row < endRow; ++row) {
        for (Index column = 0; column < columns; column += group)
            patchGroup(in.at(row, column), in.offset(step), layer, out.at(row, column));
        // The last group may have run into the border.
        std::fill(out.at(row, columns), out.at(row, group * chunkCount(columns, group)), 0.F);
    }
}

} // namespace refrain::mask::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace refrain::mask {

HWY_EXPORT(layerKernel);

Patches::Patches(Index rows, Index columns) : rows_(rows), columns_(columns)
{
    values_.resize(offset({rows + 2 * border + 1, border}), 0.F);
}

Patches input(const Foreground& foreground, Index firstRow, Index rows)
{
    const Matrix& cells = foreground.aboveNoiseDb;
    const Index bands = cells.cols(), columns = chunkCount(bands, patchBands), width = patchBands * columns;
    Patches patches(rows, columns);
    Matrix levels(patchFrames, width);
    std::vector<float> means(width + 2);
    for (Index row = 0; row < rows; ++row) {
        std::ranges::fill(means, 0.F);
        float swell = 0, overall = 0;
        for (Index i = 0; i < patchFrames; ++i) {
            const Index frame = std::min((firstRow + row) * patchFrames + i, cells.rows() - 1);
            const float* from = cells.row(frame).data();
            float* to = levels.row(i).data();
            for (Index band = 0; band < bands; ++band) {
                to[band] = from[band] / (4 + 0.125F * from[band]) / 2; // Faint cells keep their contrast.
                means[band + 1] += to[band] / patchFrames;
            }
            swell += foreground.swellDb[frame] / (patchFrames * Foreground::maxSwellDb);
        }
        for (const float mean : means)
            overall += mean / static_cast<float>(bands);
        for (Index column = 0; column < columns; ++column) {
            float* next = patches.at(row, column);
            const Index band = patchBands * column;
            for (Index i = 0; i < patchFrames; ++i)
                next = std::copy_n(&levels(i, band), patchBands, next);
            const std::array context{means[band],
                                     means[band + 3],
                                     swell,
                                     overall,
                                     1 / (1 + static_cast<float>(column)),
                                     static_cast<float>(column) / static_cast<float>(columns),
                                     static_cast<float>(columns) / 32,
                                     1.F};
            std::ranges::copy(context, next);
        }
    }
    return patches;
}

void applyLayer(const Patches& in, Dilation step, const float* layer, Index firstRow, Index endRow, Patches& out)
{
    HWY_DYNAMIC_DISPATCH(layerKernel)(in, step, layer, firstRow, endRow, out);
}

float probability(const float* patch, Index band, std::span<const float> weights)
{
    const float* head = &weights[headStart + band * (1 + channels)];
    float logit = head[0];
    for (Index channel = 0; channel < channels; ++channel)
        logit += head[1 + channel] * patch[channel];
    return 1 / (1 + std::exp(-logit));
}

} // namespace refrain::mask
#endif
