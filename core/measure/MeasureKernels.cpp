#include "core/measure/MeasureKernels.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/measure/MeasureKernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace refrain::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;

/// Keeps each column's smallest values sorted, by a branchless insertion with minima and maxima.
void rankKernel(const Matrix& cells, Index stride, Index rank, float* out)
{
    const Floats d;
    const Index lanes = hn::Lanes(d);
    Buffer<float> smallest((rank + 1) * lanes);
    for (Index column = 0; column < cells.cols(); column += lanes) {
        const Index count = std::min(lanes, cells.cols() - column);
        std::ranges::fill(smallest, std::numeric_limits<float>::infinity());
        HWY_ALIGN float tail[16] = {};
        for (Index row = 0; row < cells.rows(); row += stride) {
            const float* values = cells.row(row).data() + column;
            if (count < lanes)
                std::copy_n(values, count, tail);
            auto carried = hn::LoadU(d, count < lanes ? tail : values);
            for (float *kept = smallest.data(), *end = kept + smallest.size(); kept != end; kept += lanes) {
                const auto old = hn::Load(d, kept);
                hn::Store(hn::Min(old, carried), d, kept);
                carried = hn::Max(old, carried);
            }
        }
        std::copy_n(smallest.data() + rank * lanes, count, out + column);
    }
}

void sparseKernel(const Matrix& weights, const Matrix& rows, Matrix& product)
{
    const Floats d;
    const Index lanes = hn::Lanes(d), width = rows.cols();
    for (Index i = 0; i < weights.rows(); ++i) {
        float* const sums = product.row(i).data();
        for (Index k = 0; k < weights.cols(); ++k) {
            const float weight = weights(i, k), *const row = rows.row(k).data();
            if (weight == 0)
                continue;
            Index j = 0;
            for (; j + lanes <= width; j += lanes)
                hn::StoreU(hn::MulAdd(hn::Set(d, weight), hn::LoadU(d, row + j), hn::LoadU(d, sums + j)), d, sums + j);
            for (; j < width; ++j)
                sums[j] += weight * row[j];
        }
    }
}

} // namespace refrain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace refrain {

HWY_EXPORT(rankKernel);
HWY_EXPORT(sparseKernel);

std::vector<float> columnOrderStatistics(const Matrix& cells, Index stride, Index rank)
{
    std::vector<float> values(cells.cols());
    HWY_DYNAMIC_DISPATCH(rankKernel)(cells, stride, rank, values.data());
    return values;
}

Matrix sparseProduct(const Matrix& weights, const Matrix& rows)
{
    Matrix product(weights.rows(), rows.cols());
    HWY_DYNAMIC_DISPATCH(sparseKernel)(weights, rows, product);
    return product;
}

} // namespace refrain
#endif
