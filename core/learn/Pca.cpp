#include "core/learn/Pca.h"

#include "core/base/EigenView.h"
#include "core/base/Parallel.h"
#include "core/base/Product.h"

#include <Eigen/Eigenvalues>

namespace refrain {
namespace {

Matrix centredRows(MatrixView points, const std::vector<float>& mean)
{
    Matrix centred(points);
    eigen(centred).rowwise() -= Eigen::Map<const Eigen::RowVectorXf>(mean.data(), points.cols);
    return centred;
}

} // namespace

Pca Pca::fit(MatrixView points, Index maxComponents, double varianceShare)
{
    const Index dims = points.cols;
    const double count = static_cast<double>(std::max<Index>(points.rows, 1));
    Pca pca;
    Eigen::RowVectorXd sum = Eigen::RowVectorXd::Zero(dims);
    for (Index r = 0; r < points.rows; ++r)
        sum += eigen(points).row(r).cast<double>();
    for (const double total : sum)
        pca.mean.push_back(static_cast<float>(total / count));

    // Short blocks keep the products in cache and the float sums accurate.
    constexpr Index block = 512;
    Eigen::MatrixXd covariance = Eigen::MatrixXd::Zero(dims, dims);
    for (Index first = 0; first < points.rows; first += block) {
        const Matrix columns =
            transposed(centredRows(points.middleRows(first, std::min(block, points.rows - first)), pca.mean));
        covariance += eigen(dotRows(columns, columns)).cast<double>() / count;
    }

    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(covariance);
    double missing = varianceShare * covariance.trace();
    for (Index i = dims - 1; i >= std::max<Index>(dims - maxComponents, 0); --i) {
        const Eigen::VectorXf axis = solver.eigenvectors().col(i).cast<float>();
        pca.components.appendRows({axis.data(), 1, dims});
        pca.variances.push_back(static_cast<float>(std::max(solver.eigenvalues()[i], 0.0)));
        missing -= solver.eigenvalues()[i];
        if (varianceShare < 1 && missing <= 0)
            break;
    }
    return pca;
}

Matrix Pca::project(MatrixView points) const
{
    const PackedVectors axes(components);
    Matrix coordinates = Matrix::uninitialised(points.rows, components.rows());
    parallelChunks(points.rows, 384, {}, [&](Index begin, Index end) {
        axes.dot(centredRows(points.middleRows(begin, end - begin), mean), coordinates.row(begin).data());
    });
    return coordinates;
}

} // namespace refrain
