#include "core/units/UnitSpace.h"

#include "core/base/EigenView.h"
#include "core/base/Product.h"
#include "core/units/Descriptor.h"

namespace refrain {
namespace {

Matrix scaledColumns(MatrixView descriptors, const std::vector<float>& scales)
{
    const Eigen::Map<const Eigen::RowVectorXf> factors(scales.data(), std::ssize(scales));
    Matrix scaled = Matrix::uninitialised(descriptors.rows, factors.size());
    eigen(scaled) = eigen(descriptors).leftCols(factors.size()).array().rowwise() * factors.array();
    return scaled;
}

} // namespace

UnitSpace UnitSpace::fit(MatrixView descriptors)
{
    const Eigen::RowVectorXf mean = eigen(descriptors).colwise().mean();
    const Eigen::RowVectorXf variances = (eigen(descriptors).rowwise() - mean).array().square().colwise().mean();
    const auto weightOf = [&](const DescriptorPart& part) {
        return descriptors.cols == longDescriptorSize ? part.distantWeight : part.closeWeight;
    };
    float squaredWeights = 0;
    for (const DescriptorPart& part : descriptorParts)
        squaredWeights += weightOf(part) * weightOf(part);

    UnitSpace space;
    for (const DescriptorPart& part : descriptorParts) {
        if (std::ssize(space.scales) == descriptors.cols)
            break;
        const float spread = std::sqrt(variances.segment(std::ssize(space.scales), part.size).sum());
        const float scale = weightOf(part) / std::sqrt(squaredWeights) / std::max(spread, part.minDeviation);
        space.scales.insert(space.scales.end(), part.size, scale);
    }
    space.pca = Pca::fit(scaledColumns(descriptors, space.scales), mostDimensions);
    return space;
}

Matrix UnitSpace::project(MatrixView descriptors, std::vector<float>* residuals) const
{
    const Matrix scaled = scaledColumns(descriptors, scales);
    Matrix points = pca.project(scaled);
    for (Index row = 0; residuals && row < points.rows(); ++row)
        residuals->push_back(std::sqrt(
            std::max(squaredDistance(scaled.row(row), pca.mean) - eigen(points).row(row).squaredNorm(), 0.F)));
    return points;
}

} // namespace refrain
