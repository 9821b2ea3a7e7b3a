#include "core/learn/Standardiser.h"

#include "core/base/EigenView.h"

namespace refrain {
namespace {

void normaliseGroups(Matrix& features, std::span<const FeatureGroup> groups)
{
    for (Index i = 0; i < features.rows(); ++i) {
        Index first = 0;
        for (const FeatureGroup& group : groups) {
            if (group.l2Normalised)
                eigen(features).row(i).segment(first, group.size).normalize();
            first += group.size;
        }
    }
}

void centreAndScale(Matrix& features, const Standardiser& standardiser)
{
    const Eigen::Map<const Eigen::RowVectorXf> means(standardiser.means.data(), features.cols());
    const Eigen::Map<const Eigen::RowVectorXf> scales(standardiser.scales.data(), features.cols());
    for (Index i = 0; i < features.rows(); ++i)
        eigen(features).row(i) = (eigen(features).row(i) - means).cwiseProduct(scales);
}

} // namespace

Standardiser Standardiser::fit(Matrix& features, std::vector<FeatureGroup> groups)
{
    normaliseGroups(features, groups);
    const float share = 1 / static_cast<float>(features.rows());
    Eigen::RowVectorXf means = Eigen::RowVectorXf::Zero(features.cols()), variances = means, scales = means;
    for (Index i = 0; i < features.rows(); ++i)
        means += share * eigen(features).row(i);
    for (Index i = 0; i < features.rows(); ++i)
        variances += share * (eigen(features).row(i) - means).cwiseAbs2();
    Index first = 0;
    for (const FeatureGroup& group : groups) {
        const Eigen::ArrayXf deviations = variances.segment(first, group.size).cwiseSqrt().transpose();
        // The added term keeps a nearly constant feature from being magnified to the size of the others.
        const Eigen::ArrayXf inverseDeviations = (deviations + 0.5F * deviations.mean() + 1e-12F).inverse();
        const float squaredLength = (deviations * inverseDeviations).square().sum() * static_cast<float>(groups.size());
        scales.segment(first, group.size) = inverseDeviations.transpose() / std::sqrt(std::max(squaredLength, 1.F));
        first += group.size;
    }
    Standardiser standardiser{std::move(groups), {means.begin(), means.end()}, {scales.begin(), scales.end()}};
    centreAndScale(features, standardiser);
    return standardiser;
}

void Standardiser::apply(Matrix& features) const
{
    normaliseGroups(features, groups);
    centreAndScale(features, *this);
}

bool Standardiser::fits(Index featureCount) const
{
    Index left = featureCount;
    for (const FeatureGroup& group : groups) {
        if (group.size < 0 || group.size > left)
            return false;
        left -= group.size;
    }
    return std::ssize(means) == featureCount && std::ssize(scales) == featureCount;
}

} // namespace refrain
