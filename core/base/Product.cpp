#include "core/base/Product.h"

#include "core/base/Parallel.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/base/Product.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace refrain::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Floats>;

// A panel holds 32 vectors, dimension by dimension. A tile is 6 points by 2 registers of a panel: its 12
// sums, 2 loads and 1 broadcast just fit the 16 registers of AVX2.
constexpr Index panelWidth = 32;
constexpr Index tileRows = 6;

/// Adds each point's dot products with two registers of vectors to (low, high); emit(row, low, high) takes them.
template <class Emit>
HWY_INLINE void tile(const float* const* points, const float* panel, Index dims, Vector low, Vector high, Emit emit)
{
    const Floats d;
    Vector l0 = low, l1 = low, l2 = low, l3 = low, l4 = low, l5 = low;
    Vector h0 = high, h1 = high, h2 = high, h3 = high, h4 = high, h5 = high;
    for (Index k = 0; k < dims; ++k, panel += panelWidth) {
        const Vector first = hn::Load(d, panel);
        const Vector second = hn::Load(d, panel + hn::Lanes(d));
        const auto add = [&](Index row, Vector& l, Vector& h) HWY_ATTR {
            const Vector x = hn::Set(d, points[row][k]);
            l = hn::MulAdd(x, first, l);
            h = hn::MulAdd(x, second, h);
        };
        add(0, l0, h0), add(1, l1, h1), add(2, l2, h2), add(3, l3, h3), add(4, l4, h4), add(5, l5, h5);
    }
    emit(0, l0, h0), emit(1, l1, h1), emit(2, l2, h2), emit(3, l3, h3), emit(4, l4, h4), emit(5, l5, h5);
}

/// Points `rows` at a tile's points. The last point repeats to fill the tile, which is cheaper than a remainder kernel.
HWY_INLINE void tilePoints(MatrixView points, Index first, const float** rows)
{
    for (Index r = 0; r < tileRows; ++r)
        rows[r] = points.data + std::min(first + r, points.rows - 1) * points.cols;
}

HWY_INLINE const float* panelAt(const float* panels, Index vector, Index dims)
{
    return panels + vector / panelWidth * panelWidth * dims + vector % panelWidth;
}

void dotKernel(MatrixView points, const float* panels, Index count, float* out)
{
    const Floats d;
    const Index lanes = hn::Lanes(d);
    for (Index first = 0; first < points.rows; first += tileRows) {
        const float* rows[tileRows];
        tilePoints(points, first, rows);
        for (Index j = 0; j < count; j += 2 * lanes) {
            HWY_ALIGN float spill[tileRows][panelWidth];
            const bool whole = j + 2 * lanes <= count && first + tileRows <= points.rows;
            float* const target = whole ? out + first * count + j : spill[0];
            const Index stride = whole ? count : panelWidth;
            tile(rows, panelAt(panels, j, points.cols), points.cols, hn::Zero(d), hn::Zero(d),
                 [&](Index r, Vector low, Vector high) HWY_ATTR {
                     hn::StoreU(low, d, target + r * stride);
                     hn::StoreU(high, d, target + r * stride + lanes);
                 });
            for (Index r = 0; !whole && r < std::min(tileRows, points.rows - first); ++r)
                std::copy_n(spill[r], std::min(2 * lanes, count - j), out + (first + r) * count + j);
        }
    }
}

/// Finds the nearest vector c as the one that maximises x.c - |c|^2 / 2. A row's scores stay in the L1 cache, where
/// searching them afterwards costs less than tracking the index in the inner loop.
void nearestKernel(MatrixView points, const float* panels, const float* halfSquares, Index padded, std::int32_t* out)
{
    const Floats d;
    const Index lanes = hn::Lanes(d);
    const Index stride = padded + 16; // Rows a power of two apart would share cache sets.
    Buffer<float> scores(tileRows * stride);
    for (Index first = 0; first < points.rows; first += tileRows) {
        const float* rows[tileRows];
        tilePoints(points, first, rows);
        HWY_ALIGN float best[tileRows][16];
        std::fill_n(best[0], tileRows * 16, std::numeric_limits<float>::lowest());
        for (Index j = 0; j < padded; j += 2 * lanes) {
            float* const target = scores.data() + j;
            tile(rows, panelAt(panels, j, points.cols), points.cols, hn::Neg(hn::Load(d, halfSquares + j)),
                 hn::Neg(hn::Load(d, halfSquares + j + lanes)), [&](Index r, Vector low, Vector high) HWY_ATTR {
                     hn::Store(low, d, target + r * stride);
                     hn::Store(high, d, target + r * stride + lanes);
                     hn::Store(hn::Max(hn::Max(low, high), hn::Load(d, best[r])), d, best[r]);
                 });
        }
        for (Index r = 0; r < std::min(tileRows, points.rows - first); ++r) {
            const Vector top = hn::MaxOfLanes(d, hn::Load(d, best[r]));
            const float* row = scores.data() + r * stride;
            Index j = 0;
            while (j + 2 * lanes < padded &&
                   hn::AllFalse(d, hn::Eq(hn::Max(hn::Load(d, row + j), hn::Load(d, row + j + lanes)), top)))
                j += 2 * lanes;
            const Index found = std::find(row + j, row + padded, hn::GetLane(top)) - row;
            out[first + r] = found < padded ? static_cast<std::int32_t>(found) : 0;
        }
    }
}

float distanceKernel(const float* a, const float* b, Index count)
{
    const Floats d;
    const Index lanes = hn::Lanes(d);
    Vector sums = hn::Zero(d);
    Index i = 0;
    for (; i + lanes <= count; i += lanes) {
        const Vector difference = hn::Sub(hn::LoadU(d, a + i), hn::LoadU(d, b + i));
        sums = hn::MulAdd(difference, difference, sums);
    }
    float sum = hn::GetLane(hn::SumOfLanes(d, sums));
    for (; i < count; ++i)
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    return sum;
}

} // namespace refrain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace refrain {

HWY_EXPORT(dotKernel);
HWY_EXPORT(nearestKernel);
HWY_EXPORT(distanceKernel);
using HWY_NAMESPACE::panelWidth;

PackedVectors::PackedVectors(MatrixView vectors)
    : count_(vectors.rows), padded_(chunkCount(count_, panelWidth) * panelWidth), panels_(padded_ * vectors.cols, 0.F),
      halfSquaredLengths_(padded_, std::numeric_limits<float>::max())
{
    for (Index j = 0; j < count_; ++j) {
        float* column = panels_.data() + j / panelWidth * panelWidth * vectors.cols + j % panelWidth;
        float squares = 0;
        for (const float value : vectors.row(j)) {
            *column = value;
            column += panelWidth;
            squares += value * value;
        }
        halfSquaredLengths_[j] = squares / 2;
    }
}

void PackedVectors::dot(MatrixView points, float* out) const
{
    HWY_DYNAMIC_DISPATCH(dotKernel)(points, panels_.data(), count_, out);
}

void PackedVectors::nearest(MatrixView points, std::int32_t* out) const
{
    HWY_DYNAMIC_DISPATCH(nearestKernel)(points, panels_.data(), halfSquaredLengths_.data(), padded_, out);
}

Matrix dotRows(MatrixView a, MatrixView b)
{
    const PackedVectors packed(b);
    Matrix product = Matrix::uninitialised(a.rows, b.rows);
    parallelChunks(a.rows, 192, {}, [&](Index begin, Index end) {
        packed.dot(a.middleRows(begin, end - begin), product.data() + begin * b.rows);
    });
    return product;
}

Matrix transposed(MatrixView matrix)
{
    Matrix result = Matrix::uninitialised(matrix.cols, matrix.rows);
    constexpr Index block = 32;
    for (Index first = 0; first < matrix.rows; first += block)
        for (Index c = 0; c < matrix.cols; ++c)
            for (Index r = first; r < std::min(first + block, matrix.rows); ++r)
                result(c, r) = matrix.data[r * matrix.cols + c];
    return result;
}

float squaredDistance(std::span<const float> a, std::span<const float> b)
{
    return HWY_DYNAMIC_DISPATCH(distanceKernel)(a.data(), b.data(), std::ssize(a));
}

} // namespace refrain
#endif
