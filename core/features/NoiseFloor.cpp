#include "core/features/NoiseFloor.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/NoiseFloor.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace refrain::HWY_NAMESPACE {

// Both sliding filters cut the rows into blocks as long as the window, so that any window is the end of one block and
// the start of the next (van Herk 1992). Each SIMD lane holds a column, and an "item" is one vector.
namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 8>;
constexpr float infinity = std::numeric_limits<float>::infinity();

/// Inserts `entering` into an ascending list of `count` items and drops the highest. `to` may equal `from`.
HWY_INLINE void insertSorted(const float* from, hn::Vec<Floats> entering, Index count, float* to)
{
    const Floats d;
    const Index lanes = hn::Lanes(d);
    auto below = hn::Set(d, -infinity);
    for (Index i = 0; i < count * lanes; i += lanes) {
        const auto own = hn::Load(d, from + i);
        hn::Store(hn::Min(own, hn::Max(entering, below)), d, to + i);
        below = own;
    }
}

/// Returns the `count`th lowest item of two ascending lists of `count` items each.
HWY_INLINE hn::Vec<Floats> rankedOfBoth(const float* first, const float* second, Index count)
{
    const Floats d;
    const Index lanes = hn::Lanes(d), last = (count - 1) * lanes;
    auto ranked = hn::Min(hn::Load(d, first + last), hn::Load(d, second + last));
    for (Index i = 0; i < last; i += lanes)
        ranked = hn::Min(ranked, hn::Max(hn::Load(d, first + i), hn::Load(d, second + last - lanes - i)));
    return ranked;
}

/// Sets out[s] to the item of this `rank` among items [s, s + window), for every whole window.
void slidingRank(const float* items, Index count, Index window, Index rank, float* out)
{
    const Floats d;
    const Index lanes = hn::Lanes(d), kept = rank + 1, list = kept * lanes;
    Buffer<float> ends((window + 1) * list, infinity), start(list);
    for (Index first = 0; first + window <= count; first += window) {
        for (Index i = window - 1; i >= 0; --i)
            insertSorted(&ends[(i + 1) * list], hn::Load(d, items + (first + i) * lanes), kept, &ends[i * list]);
        std::ranges::fill(start, infinity);
        for (Index i = 0; i < window && first + window + i <= count; ++i) {
            if (i > 0)
                insertSorted(start.data(), hn::Load(d, items + (first + window + i - 1) * lanes), kept, start.data());
            hn::Store(rankedOfBoth(&ends[i * list], start.data(), kept), d, out + (first + i) * lanes);
        }
    }
}

void noiseFloorKernel(MatrixView levels, Index window, Index rank, Matrix& floor)
{
    const Floats d;
    const Index lanes = hn::Lanes(d), rows = levels.rows;
    // A window's quantile says nothing about the `rank` rows at either end, which may all lie below it. So a row takes
    // the highest of `reach` quantiles, among which those of the first and last windows repeat.
    const Index reach = window - 2 * rank, before = window - 1 - rank, padded = rows + reach - 1;
    Buffer<float> items(rows * lanes, 0.F), quantiles(padded * lanes), negated(padded * lanes);
    for (Index column = 0; column < levels.cols; column += lanes) {
        const Index width = std::min(lanes, levels.cols - column);
        for (Index row = 0; row < rows; ++row)
            std::copy_n(levels.row(row).data() + column, width, &items[row * lanes]);
        slidingRank(items.data(), rows, window, rank, &quantiles[before * lanes]);
        for (Index i = 0; i < padded; ++i)
            hn::Store(hn::Neg(hn::Load(d, &quantiles[std::clamp(i, before, before + rows - window) * lanes])), d,
                      &negated[i * lanes]);
        slidingRank(negated.data(), padded, reach, 0, items.data());
        for (Index row = 0; row < rows; ++row)
            for (Index lane = 0; lane < width; ++lane)
                floor(row, column + lane) = -items[row * lanes + lane];
    }
}

} // namespace refrain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace refrain {

HWY_EXPORT(noiseFloorKernel);

Matrix noiseFloor(MatrixView levels, Index windowRows, double quantile)
{
    Matrix floor = Matrix::uninitialised(levels.rows, levels.cols);
    if (levels.rows == 0)
        return floor;
    const Index window = std::clamp<Index>(windowRows, 1, levels.rows);
    const auto rank = static_cast<Index>(static_cast<double>(window - 1) * std::min(quantile, 0.5));
    HWY_DYNAMIC_DISPATCH(noiseFloorKernel)(levels, window, rank, floor);
    return floor;
}

} // namespace refrain
#endif
