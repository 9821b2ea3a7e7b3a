#include "core/motifs/JoinKernel.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/motifs/JoinKernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace refrain::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, widestStrip / 4>;
using Vector = hn::Vec<Floats>;

// A strip is four vectors of neighbouring diagonals, walked from top to bottom.

/// The squared distances of twice as many frames as there are lanes, from `firstFrame` on, along a strip.
/// Frames a vector's length apart meet nearly the same stretch of the target, so they are taken in pairs.
/// Inlined, it would share registers with its caller and keep a sum in memory.
HWY_NOINLINE void frameDistances(MatrixView frames, Index firstFrame, const Matrix& target, Index diagonal, float* out)
{
    const Floats d;
    const Index lanes = hn::Lanes(d), stride = target.cols();
    for (Index r = 0; r < lanes; ++r) {
        const float* upper = frames.row(std::min(firstFrame + r, frames.rows - 1)).data();
        const float* lower = frames.row(std::min(firstFrame + r + lanes, frames.rows - 1)).data();
        const float* other = target.data() + JoinTarget::margin + firstFrame + r + diagonal;
        Vector u0 = hn::Zero(d), u1 = u0, u2 = u0, u3 = u0, l0 = u0, l1 = u0, l2 = u0, l3 = u0;
        for (Index k = 0; k < frames.cols; ++k, other += stride) {
            const auto add = [](Vector& sum, Vector a, Vector b) HWY_ATTR {
                const Vector difference = hn::Sub(b, a); // This way round, b is loaded once for its two uses.
                sum = hn::MulAdd(difference, difference, sum);
            };
            const Vector u = hn::Set(d, upper[k]), l = hn::Set(d, lower[k]);
            const Vector b0 = hn::LoadU(d, other), b1 = hn::LoadU(d, other + lanes);
            add(u0, u, b0), add(u1, u, b1), add(l0, l, b1);
            const Vector b2 = hn::LoadU(d, other + 2 * lanes);
            add(u2, u, b2), add(l1, l, b2);
            const Vector b3 = hn::LoadU(d, other + 3 * lanes), b4 = hn::LoadU(d, other + 4 * lanes);
            add(u3, u, b3), add(l2, l, b3), add(l3, l, b4);
        }
        const auto store = [&](Index row, Vector v0, Vector v1, Vector v2, Vector v3) HWY_ATTR {
            float* const to = out + row * 4 * lanes;
            hn::Store(v0, d, to), hn::Store(v1, d, to + lanes);
            hn::Store(v2, d, to + 2 * lanes), hn::Store(v3, d, to + 3 * lanes);
        };
        store(r, u0, u1, u2, u3), store(r + lanes, l0, l1, l2, l3);
    }
}

/// Replaces each of a strip's rows but the first, which no window needs, by the sum of it and all after it.
HWY_INLINE void sumSuffixes(float* rows, Index count)
{
    const Floats d;
    const Index lanes = hn::Lanes(d);
    Vector s0 = hn::Zero(d), s1 = s0, s2 = s0, s3 = s0;
    for (Index r = count - 1; r > 0; --r) {
        const auto add = [&](Vector& sum, Index v) HWY_ATTR {
            float* const at = rows + (4 * r + v) * lanes;
            sum = hn::Add(sum, hn::Load(d, at));
            hn::Store(sum, d, at);
        };
        add(s0, 0), add(s1, 1), add(s2, 2), add(s3, 3);
    }
}

/// `distances` are those of one window to a strip's windows, from `firstColumn` on.
HWY_INLINE void improveRow(const float* distances, Vector least, Index firstColumn, float& best,
                           std::int32_t& neighbour)
{
    const Floats d;
    const float found = hn::GetLane(hn::MinOfLanes(d, least));
    if (found == best && neighbour < firstColumn)
        return;
    const Index column = firstColumn + (std::find(distances, distances + 4 * hn::Lanes(d), found) - distances);
    if (found < best || column < neighbour) {
        best = found;
        neighbour = static_cast<std::int32_t>(column);
    }
}

HWY_INLINE void improveColumns(const float* distances, Index row, float* best, std::int32_t* neighbours)
{
    const Floats d;
    const hn::RebindToSigned<Floats> di;
    const Index lanes = hn::Lanes(d);
    const auto rows = hn::Set(di, static_cast<std::int32_t>(row));
    for (Index at = 0; at < 4 * lanes; at += lanes) {
        const Vector found = hn::Load(d, distances + at), before = hn::LoadU(d, best + at);
        const auto held = hn::LoadU(di, neighbours + at);
        const auto better =
            hn::Or(hn::Lt(found, before), hn::And(hn::Eq(found, before), hn::RebindMask(d, hn::Lt(rows, held))));
        if (hn::AllFalse(d, better))
            continue;
        hn::StoreU(hn::Min(found, before), d, best + at);
        hn::StoreU(hn::IfThenElse(hn::RebindMask(di, better), rows, held), di, neighbours + at);
    }
}

/// Frames are cut into blocks of a window's length, so a window is the end of one block and the start of the next.
/// Its distance is then a sum of two sums. A running sum that also subtracts would keep the rounding error of a loud
/// click long after the click.
template <bool WithColumns>
HWY_INLINE void joinStrip(MatrixView frames, const Matrix& target, Index window, Index firstRow, Index endRow,
                          Index diagonal, float* suffixes, BestMatches& rows, BestMatches* columns)
{
    const Floats d;
    const Index lanes = hn::Lanes(d), width = 4 * lanes, endFrame = endRow + window - 1;
    float* const rowBest = rows.distances.data();
    float* const columnBest = WithColumns ? columns->distances.data() : nullptr;
    const Index rowShift = -rows.first, columnShift = WithColumns ? diagonal - columns->first : 0;
    HWY_ALIGN float distances[widestStrip / 2 * widestStrip];
    HWY_ALIGN float prefix[widestStrip] = {};
    HWY_ALIGN float sums[widestStrip];
    Index place = 0;
    for (Index first = firstRow; first < endFrame; first += 2 * lanes) {
        frameDistances(frames, first, target, diagonal, distances);
        Vector p0 = hn::Load(d, prefix), p1 = hn::Load(d, prefix + lanes);
        Vector p2 = hn::Load(d, prefix + 2 * lanes), p3 = hn::Load(d, prefix + 3 * lanes);
        const float* next = distances;
        for (Index frame = first; frame < std::min(first + 2 * lanes, endFrame); ++frame, next += width) {
            float* const slot = suffixes + place * width;
            const auto extend = [&](Vector& sum, Index at) HWY_ATTR {
                const Vector distance = hn::Load(d, next + at);
                hn::Store(distance, d, slot + at);
                sum = hn::Add(sum, distance);
                return hn::Add(sum, hn::Load(d, slot + width + at));
            };
            const Vector w0 = extend(p0, 0), w1 = extend(p1, lanes);
            const Vector w2 = extend(p2, 2 * lanes), w3 = extend(p3, 3 * lanes);
            if (++place == window) {
                sumSuffixes(suffixes, window);
                p0 = p1 = p2 = p3 = hn::Zero(d);
                place = 0;
            }
            const Index row = frame - window + 1;
            if (row < firstRow)
                continue;
            const Vector least = hn::Min(hn::Min(w0, w1), hn::Min(w2, w3));
            const auto forRow = hn::Le(least, hn::Set(d, rowBest[row + rowShift]));
            auto forAny = forRow;
            if constexpr (WithColumns) {
                const auto beats = [&](Vector w, Index at) HWY_ATTR {
                    return hn::Le(w, hn::LoadU(d, columnBest + row + columnShift + at));
                };
                forAny = hn::Or(hn::Or(forRow, hn::Or(beats(w0, 0), beats(w1, lanes))),
                                hn::Or(beats(w2, 2 * lanes), beats(w3, 3 * lanes)));
            }
            if (HWY_LIKELY(hn::AllFalse(d, forAny)))
                continue;
            hn::Store(w0, d, sums), hn::Store(w1, d, sums + lanes);
            hn::Store(w2, d, sums + 2 * lanes), hn::Store(w3, d, sums + 3 * lanes);
            if (!hn::AllFalse(d, forRow))
                improveRow(sums, least, row + diagonal, rowBest[row + rowShift], rows.neighbours[row + rowShift]);
            if constexpr (WithColumns)
                improveColumns(sums, row, columnBest + row + columnShift, &columns->neighbours[row + columnShift]);
        }
        hn::Store(p0, d, prefix), hn::Store(p1, d, prefix + lanes);
        hn::Store(p2, d, prefix + 2 * lanes), hn::Store(p3, d, prefix + 3 * lanes);
    }
}

void joinTileKernel(MatrixView frames, const Matrix& target, Index targetFrames, Index window, JoinTile tile,
                    BestMatches& rows, BestMatches* columns)
{
    const Index width = 4 * hn::Lanes(Floats());
    Buffer<float> suffixes((window + 1) * width, 0.F); // The last row stays 0: the empty end of a block.
    for (Index diagonal = tile.firstDiagonal; diagonal < tile.endDiagonal; diagonal += width) {
        const Index firstRow = std::max(tile.firstRow, 1 - width - diagonal);
        const Index endRow = std::min(tile.endRow, targetFrames - window + 1 - diagonal);
        if (firstRow >= endRow)
            continue;
        if (columns)
            joinStrip<true>(frames, target, window, firstRow, endRow, diagonal, suffixes.data(), rows, columns);
        else
            joinStrip<false>(frames, target, window, firstRow, endRow, diagonal, suffixes.data(), rows, columns);
    }
}

} // namespace refrain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace refrain {

HWY_EXPORT(joinTileKernel);

JoinTarget::JoinTarget(MatrixView frames) : length(frames.rows)
{
    // An odd number of cache lines from one feature to the next keeps them out of each other's cache sets.
    const Index stride = (((frames.rows + 2 * margin) / 16 + 1) | 1) * 16;
    features = Matrix(frames.cols, stride, std::numeric_limits<float>::infinity());
    for (Index frame = 0; frame < frames.rows; ++frame)
        for (Index k = 0; k < frames.cols; ++k)
            features(k, margin + frame) = frames.row(frame)[k];
}

void joinTile(MatrixView frames, const JoinTarget& target, Index windowFrames, JoinTile tile, BestMatches& rows,
              BestMatches* columns)
{
    HWY_DYNAMIC_DISPATCH(joinTileKernel)(frames, target.features, target.length, windowFrames, tile, rows, columns);
}

} // namespace refrain
#endif
