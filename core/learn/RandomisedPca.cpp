#include "core/learn/RandomisedPca.h"

#include "core/base/EigenView.h"
#include "core/base/Product.h"
#include "core/base/Random.h"
#include "core/learn/Pca.h"

namespace refrain {
namespace {

/// Orthonormalises the rows by Gram-Schmidt. A row that depends linearly on earlier ones becomes 0.
void orthonormalise(Matrix& rows)
{
    for (Index i = 0; i < rows.rows(); ++i) {
        auto row = eigen(rows).row(i);
        const float before = row.norm();
        for (Index earlier = 0; earlier < i; ++earlier)
            row -= row.dot(eigen(rows).row(earlier)) * eigen(rows).row(earlier);
        const float left = row.norm();
        row *= left > 1e-3F * before ? 1 / left : 0;
    }
}

} // namespace

// Randomised subspace iteration (Halko, Martinsson and Tropp 2011) finds a few axes that span the components.
Matrix randomisedPca(Matrix points, Index count)
{
    constexpr Index spareAxes = 16;
    constexpr int rounds = 4;
    const Eigen::RowVectorXf mean = eigen(points).colwise().mean();
    eigen(points).rowwise() -= mean;
    const Matrix columns = transposed(points);
    Matrix axes(count + spareAxes, points.cols());
    Random random(0);
    for (float& value : axes.values())
        value = static_cast<float>(random.uniform(-1, 1));
    for (int round = 0; round < rounds; ++round) {
        Matrix along = dotRows(axes, points);
        orthonormalise(along);
        axes = dotRows(along, columns);
        orthonormalise(axes);
    }
    const Matrix reduced = dotRows(points, axes);
    return Pca::fit(reduced, count).project(reduced);
}

} // namespace refrain
