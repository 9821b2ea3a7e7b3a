#include "core/species/Standardiser.h"

#include "core/base/EigenView.h"

namespace refrain {

Standardiser Standardiser::fit(MatrixView features, std::span<const Index> groupSizes)
{
    const auto count = static_cast<float>(features.rows);
    Eigen::RowVectorXf means = Eigen::RowVectorXf::Zero(features.cols), variances = means, scales = means;
    for (Index i = 0; i < features.rows; ++i)
        means += eigen(features).row(i) / count;
    for (Index i = 0; i < features.rows; ++i)
        variances += (eigen(features).row(i) - means).cwiseAbs2() / count;
    Index first = 0;
    for (const Index size : groupSizes) {
        const Eigen::ArrayXf deviations = variances.segment(first, size).cwiseSqrt().transpose();
        // A feature that hardly ever varies is not blown up to the size of the others.
        const Eigen::ArrayXf evened = (deviations + 0.5F * deviations.mean() + 1e-12F).inverse();
        const float squaredLength = (deviations * evened).square().sum() * static_cast<float>(groupSizes.size());
        scales.segment(first, size) = evened.transpose() / std::sqrt(std::max(squaredLength, 1.F));
        first += size;
    }
    return {{means.begin(), means.end()}, {scales.begin(), scales.end()}};
}

void Standardiser::apply(Matrix& features) const
{
    using Row = Eigen::Map<const Eigen::RowVectorXf>;
    for (Index i = 0; i < features.rows(); ++i)
        eigen(features).row(i) = (eigen(features).row(i) - Row(means.data(), features.cols()))
                                     .cwiseProduct(Row(scales.data(), features.cols()));
}

} // namespace refrain
