#include "core/units/TypeTree.h"

#include "core/base/EigenView.h"
#include "core/base/Product.h"
#include "core/base/Random.h"
#include "core/learn/Ward.h"

#include <Eigen/Cholesky>

#include "core/base/ChosenRows.h"
#include <limits>
#include <numeric>
#include <utility>

namespace refrain {
namespace {

struct Group {
    double size = 0;
    Eigen::VectorXd mean;
    Eigen::MatrixXd scatter;

    void absorb(const Group& other)
    {
        const Eigen::VectorXd step = other.mean - mean;
        const double share = other.size / (size + other.size);
        scatter += other.scatter + size * share * step * step.transpose();
        mean += share * step;
        size += other.size;
    }
};

/// Returns the size, mean and scatter matrix of each leaf that has points.
std::vector<Group> groupsOf(MatrixView points, const std::vector<std::int32_t>& leaves)
{
    std::vector<Matrix> members(std::ranges::max(leaves) + 1);
    for (Index point = 0; point < points.rows; ++point)
        members[leaves[point]].appendRows(points.middleRows(point, 1));
    std::vector<Group> groups;
    for (Matrix& rows : members) {
        if (rows.empty())
            continue;
        const Eigen::RowVectorXf mean = eigen(rows).colwise().mean();
        eigen(rows).rowwise() -= mean;
        const Matrix columns = transposed(rows);
        const Matrix scatter = dotRows(columns, columns);
        groups.push_back({static_cast<double>(rows.rows()), mean.cast<double>(), eigen(scatter).cast<double>()});
    }
    return groups;
}

/// Returns the covariance within groups, shrunk towards an isotropic prior that is worth a few units.
Eigen::MatrixXd pooledCovariance(const std::vector<Group>& groups)
{
    constexpr double priorUnits = 8, priorVariance = 0.35;
    const Index dims = groups.front().mean.size();
    Eigen::MatrixXd scatter = Eigen::MatrixXd::Identity(dims, dims) * priorUnits * priorVariance / dims;
    double degreesOfFreedom = priorUnits;
    for (const Group& group : groups) {
        scatter += group.scatter;
        degreesOfFreedom += group.size - 1;
    }
    return scatter / degreesOfFreedom;
}

/// Adds `share` of the mean variance in every direction.
Eigen::MatrixXd regularised(Eigen::MatrixXd covariance, double share)
{
    covariance.diagonal().array() += share * covariance.diagonal().mean();
    return covariance;
}

void placeLeaves(TypeTree& tree, const std::vector<Group>& groups)
{
    const Index dims = groups.front().mean.size();
    const Eigen::LLT<Eigen::MatrixXd> root(regularised(pooledCovariance(groups), 0.3));
    const Eigen::MatrixXd whitening = root.matrixL().solve(Eigen::MatrixXd::Identity(dims, dims));
    tree.whitening = Matrix(dims, dims);
    eigen(tree.whitening) = whitening.cast<float>();
    tree.centres = Matrix(std::ssize(groups), dims);
    tree.sizes.clear();
    for (const Group& group : groups) {
        eigen(tree.centres).row(std::ssize(tree.sizes)) = (whitening * group.mean).cast<float>();
        tree.sizes.push_back(static_cast<int>(group.size));
    }
}

double separationOf(const Group& a, const Group& b, const Eigen::MatrixXd& pooled, double units)
{
    constexpr double pooledWeight = 3; // The pooled covariance's weight in each group's own, in units.
    const Eigen::MatrixXd covariance = (a.scatter + pooledWeight * pooled) / (a.size - 1 + pooledWeight) / 2 +
                                       (b.scatter + pooledWeight * pooled) / (b.size - 1 + pooledWeight) / 2;
    const Eigen::VectorXd step = a.mean - b.mean;
    // The means of small groups lie apart by chance alone.
    const double inverseSizes = 1 / a.size + 1 / b.size;
    const double real = step.squaredNorm() - pooled.trace() * inverseSizes;
    if (real <= 0)
        return 0;
    const Eigen::VectorXd axis = regularised(covariance, 1).llt().solve(step);
    const double deviations = axis.dot(step) * std::sqrt(real / step.squaredNorm() / axis.dot(covariance * axis));
    const double explainedPercent = 100 * real / inverseSizes / units;
    return deviations * std::cbrt(explainedPercent);
}

std::vector<TypeTree::Merge> mergeGroups(std::vector<Group> groups, double units)
{
    const int count = static_cast<int>(groups.size());
    const Eigen::MatrixXd pooled = pooledCovariance(groups);
    constexpr double never = std::numeric_limits<double>::infinity();
    Eigen::MatrixXd separations = Eigen::MatrixXd::Constant(count, count, never); // Above the diagonal.
    for (int a = 0; a < count; ++a) {
        for (int b = a + 1; b < count; ++b)
            separations(a, b) = separationOf(groups[a], groups[b], pooled, units);
    }
    std::vector<TypeTree::Merge> merges(count - 1);
    for (TypeTree::Merge& merge : merges) {
        merge.separation = static_cast<float>(separations.minCoeff(&merge.kept, &merge.absorbed));
        groups[merge.kept].absorb(groups[merge.absorbed]);
        groups[merge.absorbed].size = 0;
        separations.row(merge.absorbed).setConstant(never);
        separations.col(merge.absorbed).setConstant(never);
        for (int other = 0; other < count; ++other) {
            if (other != merge.kept && groups[other].size > 0)
                separations(std::min(other, merge.kept), std::max(other, merge.kept)) =
                    separationOf(groups[merge.kept], groups[other], pooled, units);
        }
    }
    return merges;
}

} // namespace

TypeTree TypeTree::fit(MatrixView points, std::uint64_t seed, const Task& task)
{
    constexpr Index maxSampled = 3000, maxLeaves = 40, unitsPerLeaf = 8, minLeaves = 12, refinements = 4;
    const Matrix sample = chosenRows(points, Random(seed).stratifiedSample(points.rows, maxSampled));
    const Index leaves = std::min(std::clamp(points.rows / unitsPerLeaf, minLeaves, maxLeaves), points.rows);

    TypeTree tree;
    std::vector<Group> groups = groupsOf(sample, wardClusters(sample, leaves, task.part(0, 0.8)));
    for (Index round = 0; round < refinements; ++round) {
        task.check();
        placeLeaves(tree, groups);
        groups = groupsOf(points, tree.leavesOf(points));
    }
    placeLeaves(tree, groups);
    tree.merges = mergeGroups(std::move(groups), static_cast<double>(points.rows));
    return tree;
}

std::vector<std::int32_t> TypeTree::leavesOf(MatrixView points) const
{
    std::vector<std::int32_t> leaves(points.rows);
    if (points.rows > 0)
        PackedVectors(centres).nearest(dotRows(points, whitening), leaves.data());
    return leaves;
}

int TypeTree::typeCount(float separation, float doubtful) const
{
    constexpr float farClearer = 1.4F;
    const auto stop = std::ranges::find_if(merges, [&](const Merge& merge) { return merge.separation >= separation; });
    const int count = leafCount() - static_cast<int>(stop - merges.begin());
    float widest = 0;
    for (int more = 1; 2 * more <= count && more + 1 < count; ++more) {
        widest = std::max(widest, stop[more - 1].separation);
        if (widest < doubtful && stop[more].separation >= std::max(farClearer * widest, doubtful))
            return count - more;
    }
    return count;
}

std::vector<int> TypeTree::typesOfLeaves(int count) const
{
    std::vector<int> groups(leafCount()), groupSizes = sizes;
    std::iota(groups.begin(), groups.end(), 0);
    std::vector<int> bySize = groups;
    for (int i = 0; i < leafCount() - std::max(count, 1); ++i) {
        std::ranges::replace(groups, merges[i].absorbed, merges[i].kept);
        groupSizes[merges[i].kept] += std::exchange(groupSizes[merges[i].absorbed], 0);
    }
    std::ranges::stable_sort(bySize, std::greater(), [&](int group) { return groupSizes[group]; });
    for (int& group : groups)
        group = static_cast<int>(std::ranges::find(bySize, group) - bySize.begin());
    return groups;
}

} // namespace refrain
