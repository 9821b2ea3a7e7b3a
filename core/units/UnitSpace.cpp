#include "core/units/UnitSpace.h"

#include "core/base/EigenView.h"
#include "core/base/Product.h"
#include "core/units/Descriptor.h"

namespace refrain {
namespace {

Matrix scaledColumns(MatrixView descriptors, const std::vector<float>& scales)
{
    Matrix scaled(descriptors);
    eigen(scaled).array().rowwise() *= Eigen::Map<const Eigen::RowVectorXf>(scales.data(), descriptors.cols).array();
    return scaled;
}

} // namespace

UnitSpace UnitSpace::fit(MatrixView descriptors)
{
    constexpr Index dimensions = 32;
    const Eigen::RowVectorXf mean = eigen(descriptors).colwise().mean();
    const Eigen::RowVectorXf variances = (eigen(descriptors).rowwise() - mean).array().square().colwise().mean();
    float squaredWeights = 0;
    for (const DescriptorPart& part : descriptorParts)
        squaredWeights += part.weight * part.weight;

    UnitSpace space;
    for (const DescriptorPart& part : descriptorParts) {
        const float spread = std::sqrt(variances.segment(std::ssize(space.scales), part.size).sum());
        const float scale = part.weight / std::sqrt(squaredWeights) / std::max(spread, part.minDeviation);
        space.scales.insert(space.scales.end(), part.size, scale);
    }
    space.pca = Pca::fit(scaledColumns(descriptors, space.scales), dimensions);
    return space;
}

Matrix UnitSpace::project(MatrixView descriptors) const
{
    return pca.project(scaledColumns(descriptors, scales));
}

Matrix blendRepeats(MatrixView points, Index radius)
{
    const float bandwidth = 0.45F; // A squared distance. That of two random units is about 2.
    Matrix blended(points.rows, points.cols);
    for (Index unit = 0; unit < points.rows; ++unit) {
        float total = 0;
        for (Index other = std::max<Index>(unit - radius, 0); other <= unit + radius && other < points.rows; ++other) {
            const float weight = std::exp(-squaredDistance(points.row(unit), points.row(other)) / bandwidth);
            eigen(blended).row(unit) += weight * eigen(points).row(other);
            total += weight;
        }
        eigen(blended).row(unit) /= total;
    }
    return blended;
}

} // namespace refrain
