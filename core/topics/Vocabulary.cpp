#include "core/topics/Vocabulary.h"

#include "core/base/ChosenRows.h"
#include "core/base/EigenView.h"
#include "core/base/Parallel.h"
#include "core/base/Product.h"
#include "core/base/Random.h"

#include <array>
#include <cstring>
#include <numeric>
#include <set>

namespace refrain {
namespace {

constexpr double keptVariance = 0.9995;
constexpr Index batchCount = 40;
constexpr Index subspaceFrames = 10000;
// Early batches assigned frames to centroids that have since moved, so the counts decay by this factor per batch.
constexpr float countDecay = 0.85F;

/// Returns the frames at the `chosen` indices, which ascend and count through all the files.
Matrix gatherFrames(std::span<const MatrixView> files, const std::vector<Index>& chosen)
{
    Matrix sample = Matrix::uninitialised(std::ssize(chosen), files.front().cols);
    auto file = files.begin();
    for (Index i = 0, fileStart = 0; i < sample.rows(); ++i) {
        while (chosen[i] >= fileStart + file->rows)
            fileStart += (file++)->rows;
        sample.setRow(i, file->row(chosen[i] - fileStart));
    }
    return sample;
}

/// Returns min(count, population) distinct random indices in ascending order, by Floyd's algorithm.
std::vector<Index> distinctSample(Random& random, Index population, Index count)
{
    std::set<Index> chosen;
    for (Index last = std::max<Index>(population - count, 0); last < population; ++last)
        if (!chosen.insert(random.below(last + 1)).second)
            chosen.insert(last);
    return {chosen.begin(), chosen.end()};
}

/// Seeds by greedy k-means++ (Arthur and Vassilvitskii 2007): each centroid is the best of a few candidates, which are
/// drawn in proportion to squared distance.
Matrix seedCentroids(const Matrix& points, Index count, Random& random, const Task& task)
{
    const Index trials = 2 + static_cast<Index>(std::log(count));
    const PackedVectors packed(points);
    const Eigen::ArrayXf squares = eigen(points).rowwise().squaredNorm();
    Eigen::ArrayXf nearest = Eigen::ArrayXf::Constant(points.rows(), 4 * squares.maxCoeff() + 1);
    Matrix centroids, candidates(trials, points.cols()), products(trials, points.rows());
    std::vector<float> cumulative(points.rows());
    std::vector<Index> drawn(trials);
    const auto distancesWith = [&](Index t) {
        return (squares + squares[drawn[t]] - 2 * eigen(products).row(t).transpose().array()).min(nearest);
    };
    while (centroids.rows() < count) {
        task.progress(static_cast<double>(centroids.rows()) / static_cast<double>(count));
        std::partial_sum(nearest.begin(), nearest.end(), cumulative.begin());
        for (Index t = 0; t < trials; ++t) {
            const double draw = random.uniform() * cumulative.back();
            drawn[t] = std::upper_bound(cumulative.begin(), cumulative.end() - 1, draw) - cumulative.begin();
            candidates.setRow(t, points.row(drawn[t]));
        }
        packed.dot(candidates, products.data());
        Index best = 0;
        Eigen::ArrayXf::NullaryExpr(trials, [&](Index t) { return distancesWith(t).sum(); }).eval().minCoeff(&best);
        nearest = distancesWith(best).max(0.F);
        centroids.appendRows(candidates.middleRows(best, 1));
    }
    return centroids;
}

/// Moves each centroid to the weighted mean of the frames that it has been given so far.
void learnFromBatch(const Matrix& batch, Matrix& centroids, Eigen::ArrayXf& counts, const Task& task)
{
    const PackedVectors packed(centroids);
    Words words(batch.rows());
    parallelChunks(batch.rows(), 240, task.silent(), [&](Index begin, Index end) {
        packed.nearest(batch.middleRows(begin, end - begin), words.data() + begin);
    });
    counts *= countDecay;
    for (Index i = 0; i < batch.rows(); ++i) {
        auto centroid = eigen(centroids).row(words[i]);
        centroid += (eigen(batch).row(i) - centroid) * (1 / ++counts[words[i]]);
    }
}

/// Sorts the centroids by their first principal component, so that words with close numbers tend to sound alike.
Matrix inOrderOfFirstCoordinate(const Matrix& centroids)
{
    std::vector<Index> order(centroids.rows());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](Index a, Index b) { return centroids(a, 0) < centroids(b, 0); });
    return chosenRows(centroids, order);
}

} // namespace

Vocabulary Vocabulary::train(std::span<const MatrixView> files, const VocabularySettings& settings, const Task& task)
{
    Random random(settings.seed);
    Index total = 0;
    for (const MatrixView& file : files)
        total += file.rows;
    Vocabulary vocabulary;
    const Index dimensions = settings.maxDimensions > 0 ? settings.maxDimensions : files.front().cols;
    vocabulary.subspace =
        Pca::fit(gatherFrames(files, random.stratifiedSample(total, subspaceFrames)), dimensions, keptVariance);
    const auto frames = [&](const std::vector<Index>& chosen) {
        return vocabulary.subspace.project(gatherFrames(files, chosen));
    };
    const auto draw = [&](Index count) { return frames(random.stratifiedSample(total, count)); };

    // This is a simple random sample, as k-means++ usually takes. A stratified one spends more words on rare sounds.
    const std::vector<Index> seeding =
        distinctSample(random, total, std::max(settings.seedingFrames, 3 * settings.size));
    vocabulary.centroids = seedCentroids(frames(seeding), settings.size, random, task.part(0, 0.2));

    Eigen::ArrayXf counts = Eigen::ArrayXf::Zero(settings.size);
    Matrix batch = draw(settings.batchFrames), nextBatch;
    for (Index step = 1; step <= batchCount; ++step) {
        parallelFor(2, [&](Index job) {
            if (job == 0)
                learnFromBatch(batch, vocabulary.centroids, counts, task);
            else if (step < batchCount)
                nextBatch = draw(settings.batchFrames);
        });
        std::swap(batch, nextBatch);
        task.part(0.2, 1).progress(static_cast<double>(step) / batchCount);
    }
    vocabulary.centroids = inOrderOfFirstCoordinate(vocabulary.centroids);
    return vocabulary;
}

Vocabulary::Quantised Vocabulary::quantise(MatrixView frames, const Task& task) const
{
    constexpr Index chunk = 384;
    const PackedVectors packed(centroids);
    const Matrix full = wordFrames();
    Quantised result{Words(frames.rows)};
    std::vector<double> errors(chunkCount(frames.rows, chunk));
    parallelChunks(frames.rows, chunk, task, [&](Index begin, Index end) {
        // Noise-robust frames are all alike between sounds, and a run of equal frames needs one search.
        Matrix distinct = Matrix::uninitialised(end - begin, frames.cols);
        std::array<std::int32_t, chunk> distinctRows{}, nearest{};
        std::int32_t count = 0;
        for (Index i = begin; i < end; ++i) {
            if (i == begin ||
                std::memcmp(frames.row(i).data(), frames.row(i - 1).data(), frames.row(i).size_bytes()) != 0)
                distinct.setRow(count++, frames.row(i));
            distinctRows[i - begin] = count - 1;
        }
        packed.nearest(subspace.project(distinct.middleRows(0, count)), nearest.data());
        for (Index i = begin; i < end; ++i)
            result.words[i] = nearest[distinctRows[i - begin]];
        double error = 0;
        for (Index i = begin; i < end; ++i)
            error += squaredDistance(frames.row(i), full.row(result.words[i]));
        errors[begin / chunk] = error;
    });
    result.squaredError = std::accumulate(errors.begin(), errors.end(), 0.0);
    return result;
}

std::vector<Vocabulary::Quantised> Vocabulary::quantise(std::span<const MatrixView> files, const Task& task) const
{
    std::vector<Quantised> results(files.size());
    const Task each = files.size() == 1 ? task : task.silent();
    parallelFor(std::ssize(files), task, [&](Index i) { results[i] = quantise(files[i], each); });
    return results;
}

Matrix Vocabulary::wordFrames() const
{
    Matrix frames = dotRows(centroids, transposed(subspace.components));
    eigen(frames).rowwise() += Eigen::Map<const Eigen::RowVectorXf>(subspace.mean.data(), frames.cols());
    return frames;
}

Index elbowIndex(std::span<const double> x, std::span<const double> y)
{
    const auto depth = [&](Index i) {
        return y.front() + (y.back() - y.front()) * (x[i] - x.front()) / (x.back() - x.front()) - y[i];
    };
    Index elbow = 0;
    for (Index i = 1; i + 1 < std::ssize(x); ++i)
        if (depth(i) > depth(elbow))
            elbow = i;
    return elbow;
}

} // namespace refrain
