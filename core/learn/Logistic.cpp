#include "core/learn/Logistic.h"

#include "core/base/EigenView.h"
#include "core/base/Parallel.h"
#include "core/base/Product.h"

#include <Eigen/Cholesky>

#include <deque>
#include <memory>

namespace refrain {
namespace {

using Vector = Eigen::VectorXf;
using Objective = std::function<double(const Vector& point, Vector& gradient)>;

/// Minimises by L-BFGS (Nocedal and Wright 2006, algorithm 7.4), with a backtracking line search.
Vector minimise(const Objective& objective, Index size, const Task& task)
{
    constexpr int maxSteps = 100;
    constexpr std::size_t historySize = 10;
    constexpr double tolerance = 3e-3;
    struct Change {
        Vector point;
        Vector gradient;
        float curvature = 0;
        float share = 0;
    };
    std::deque<Change> history; // The newest first.
    Vector point = Vector::Zero(size), gradient(size), nextGradient(size);
    double value = objective(point, gradient);
    for (int step = 0; step < maxSteps; ++step) {
        task.progress(static_cast<double>(step) / maxSteps);
        Vector move = -gradient;
        for (Change& change : history) {
            change.share = change.point.dot(move) / change.curvature;
            move -= change.share * change.gradient;
        }
        move *= history.empty() ? 30 : history.front().curvature / history.front().gradient.squaredNorm();
        for (auto change = history.rbegin(); change != history.rend(); ++change)
            move += (change->share - change->gradient.dot(move) / change->curvature) * change->point;

        double next = objective(point + move, nextGradient);
        for (int halvings = 0; halvings < 20 && next > value + 1e-4 * gradient.dot(move); ++halvings) {
            move /= 2;
            next = objective(point + move, nextGradient);
        }
        point += move;
        const float curvature = move.dot(nextGradient - gradient);
        if (value - next <= tolerance * value || curvature <= 0)
            break;
        history.push_front({std::move(move), nextGradient - gradient, curvature});
        history.resize(std::min(history.size(), historySize));
        gradient.swap(nextGradient);
        value = next;
    }
    return point;
}

/// Vectors packed in blocks that stay in the CPU cache for all species, so that a product reads memory only once.
class BlockedVectors {
public:
    /// Packs `count` vectors, of which `rowsFrom(first, end)` returns a range.
    BlockedVectors(Index count, Index length, const std::function<Matrix(Index, Index)>& rowsFrom)
        : count_(count), blockSize_(32 * std::max<Index>(2048 / length, 1)), blocks_(chunkCount(count, blockSize_))
    {
        parallelChunks(count, blockSize_, {}, [&](Index first, Index end) {
            blocks_[first / blockSize_] = std::make_unique<PackedVectors>(rowsFrom(first, end));
        });
    }

    /// Does what PackedVectors::dot does, in parallel.
    void dot(MatrixView points, float* out) const
    {
        parallelChunks(count_, blockSize_, {}, [&](Index first, Index end) {
            Matrix part = Matrix::uninitialised(points.rows, end - first);
            blocks_[first / blockSize_]->dot(points, part.data());
            for (Index r = 0; r < points.rows; ++r)
                std::ranges::copy(part.row(r), out + r * count_ + first);
        });
    }

private:
    Index count_;
    Index blockSize_;
    std::vector<std::unique_ptr<PackedVectors>> blocks_;
};

/// Returns the Gram matrix of the rows. Only the lower triangle is complete.
Eigen::MatrixXd gramMatrix(const Matrix& rows)
{
    Eigen::MatrixXd products = Eigen::MatrixXd::Zero(rows.rows(), rows.rows());
    parallelChunks(rows.rows(), 32, {}, [&](Index first, Index end) {
        Matrix part = Matrix::uninitialised(rows.rows() - first, end - first);
        PackedVectors(rows.middleRows(first, part.cols())).dot(rows.middleRows(first, part.rows()), part.data());
        products.block(first, first, part.rows(), part.cols()) = eigen(part).cast<double>();
    });
    return products;
}

DenseLayer fitWeights(TrainingData examples, const Task& task)
{
    const Index count = examples.features.rows(), dims = examples.features.cols(), species = examples.targets.cols();
    const float penalty = 0.1F / static_cast<float>(count);
    const Matrix targets = transposed(examples.targets), weights = transposed(examples.balancedWeights());
    const Matrix& features = examples.features;
    const BlockedVectors windows(
        count, dims, [&](Index first, Index end) { return Matrix(features.middleRows(first, end - first)); });
    const BlockedVectors columns(dims, count, [&](Index first, Index end) {
        Matrix part = Matrix::uninitialised(count, end - first);
        for (Index i = 0; i < count; ++i)
            part.setRow(i, features.row(i).subspan(first, end - first));
        return transposed(part);
    });
    examples.features = {};

    // A point holds the weights, a row per species, and then the biases. Unscaled, the biases would have far more
    // curvature than the weights, which doubles the number of steps.
    constexpr float biasScale = 0.15F;
    Matrix errors(species, count);
    const Objective objective = [&](const Vector& point, Vector& gradient) {
        windows.dot({point.data(), species, dims}, errors.data());
        double loss = 0;
        for (Index s = 0; s < species; ++s) {
            for (Index i = 0; i < count; ++i) {
                const float logit = errors(s, i) + biasScale * point[species * dims + s];
                const float weight = weights(s, i) / static_cast<float>(count);
                loss +=
                    weight * (std::max(logit, 0.F) + std::log1p(std::exp(-std::abs(logit))) - targets(s, i) * logit);
                errors(s, i) = weight * (sigmoid(logit) - targets(s, i));
            }
        }
        columns.dot(errors, gradient.data());
        gradient.head(species * dims) += penalty * point.head(species * dims);
        gradient.tail(species) = biasScale * eigen(errors).rowwise().sum();
        return loss + penalty / 2 * point.head(species * dims).squaredNorm();
    };
    Vector best = minimise(objective, species * (dims + 1), task);
    best.tail(species) *= biasScale;
    return {Matrix({best.data(), species, dims}), {best.end() - species, best.end()}};
}

} // namespace

DenseLayer fitLogistic(TrainingData examples, const Task& task)
{
    constexpr Index fewWindows = 1000;
    if (examples.features.rows() > std::min(fewWindows, examples.features.cols() / 2))
        return fitWeights(std::move(examples), task);

    // The best weights are a linear combination of the windows, so shorter rows with the same dot products give the
    // same fit. The Gram matrix's Cholesky factor has such rows, and a small ridge lets it exist if windows repeat.
    const Matrix& features = examples.features;
    Eigen::MatrixXd products = gramMatrix(features);
    products.diagonal().array() += 1e-3;
    const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> factor(products);
    Matrix shortRows(features.rows(), features.rows());
    eigen(shortRows).triangularView<Eigen::Lower>() = products.cast<float>();
    DenseLayer layer = fitWeights({std::move(shortRows), std::move(examples.targets)}, task);
    const Eigen::MatrixXd shares = factor.matrixU().solve(eigen(layer.weights).transpose().cast<double>());
    layer.weights = Matrix::uninitialised(shares.cols(), features.cols());
    eigen(layer.weights).noalias() = shares.transpose().cast<float>() * eigen(features);
    return layer;
}

} // namespace refrain
