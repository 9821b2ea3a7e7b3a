#include "core/learn/KernelRidge.h"

#include "core/base/EigenView.h"
#include "core/base/Parallel.h"
#include "core/base/Product.h"
#include "core/base/Random.h"

#include <Eigen/Cholesky>

namespace refrain {
namespace {

Matrix likeness(MatrixView points, MatrixView examples)
{
    constexpr float reach = 1.5F; // A squared distance; two units taken at random lie 2 apart.
    Matrix result = dotRows(points, examples);
    auto values = eigen(result);
    values *= 2;
    values.colwise() -= eigen(points).rowwise().squaredNorm();
    values.rowwise() -= eigen(examples).rowwise().squaredNorm().transpose();
    values = (values / reach).array().exp();
    return result;
}

} // namespace

KernelRidge KernelRidge::fit(MatrixView points, const std::vector<int>& names)
{
    const Index mostExamples = 1500;
    constexpr float ridge = 0.1F;
    if (names.empty())
        return {};
    std::vector<std::vector<Index>> members(std::ranges::max(names) + 1);
    for (Index point = 0; point < points.rows; ++point)
        members[names[point]].push_back(point);
    const Index nameCount = std::ssize(members);
    const Index mostEach = points.rows <= mostExamples ? points.rows : std::max<Index>(mostExamples / nameCount, 1);

    KernelRidge classifier;
    std::vector<Index> used;
    for (Index name = 0; name < nameCount; ++name) {
        for (const Index member : Random(0, name).evenSample(std::ssize(members[name]), mostEach)) {
            classifier.examples.appendRows(points.middleRows(members[name][member], 1));
            used.push_back(name);
        }
    }
    Eigen::MatrixXd targets = Eigen::MatrixXd::Zero(std::ssize(used), nameCount);
    for (Index example = 0; example < std::ssize(used); ++example)
        targets(example, used[example]) = 1;
    const Matrix kernel = likeness(classifier.examples, classifier.examples);
    Eigen::MatrixXd system = eigen(kernel).cast<double>();
    system.diagonal().array() += ridge;
    classifier.weights = Matrix(nameCount, std::ssize(used));
    eigen(classifier.weights) = system.llt().solve(targets).transpose().cast<float>();
    return classifier;
}

std::vector<Prediction> KernelRidge::name(MatrixView points) const
{
    std::vector<Prediction> namings(points.rows);
    parallelChunks(points.rows, 256, {}, [&](Index begin, Index end) {
        Matrix scores = dotRows(likeness(points.middleRows(begin, end - begin), examples), weights);
        for (Index point = begin; point < end; ++point) {
            auto row = eigen(scores).row(point - begin);
            Prediction& naming = namings[point];
            const float best = row.maxCoeff(&naming.name);
            row[naming.name] = 0;
            naming.certainty = std::clamp(best - row.maxCoeff(), 0.F, 1.F);
        }
    });
    return namings;
}

} // namespace refrain
