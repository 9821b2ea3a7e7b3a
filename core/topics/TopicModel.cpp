#include "core/topics/TopicModel.h"

#include "core/base/Parallel.h"
#include "core/topics/ChineseRestaurant.h"

#include <cmath>
#include <numeric>

namespace refrain {
namespace {

/// Returns columns `order` of the counts plus `prior`, with each row scaled to sum to 1.
Matrix mixturesFrom(const Matrix& documentCounts, std::span<const Index> order, float prior)
{
    Matrix mixtures = Matrix::uninitialised(documentCounts.rows(), std::ssize(order));
    for (Index d = 0; d < mixtures.rows(); ++d) {
        float sum = 0;
        for (Index k = 0; k < mixtures.cols(); ++k)
            sum += mixtures(d, k) = documentCounts(d, order[k]) + prior;
        for (float& share : mixtures.row(d))
            share /= sum;
    }
    return mixtures;
}

std::vector<Index> firstTopics(Index count)
{
    std::vector<Index> order(count);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

/// Returns the model given by each word's most likely topic in the chain's current state.
TrainedTopics estimateTopics(const Documents& documents, Sampler& sampler, const TopicSettings& settings)
{
    TrainedTopics result{.model = {.settings = settings}, .wordTopics = sampler.likeliest()};
    const TopicCounts counts(documents, result.wordTopics, paddedTopics(settings.topics));
    std::vector<Index> order = firstTopics(settings.topics);
    std::stable_sort(order.begin(), order.end(),
                     [&](Index a, Index b) { return counts.totals(0, a) > counts.totals(0, b); });
    while (settings.gamma > 0 && counts.totals(0, order.back()) == 0)
        order.pop_back();

    result.mixtures = mixturesFrom(counts.documents, order, settings.alpha);
    result.model.wordCounts = Matrix::uninitialised(documents.vocabularySize, std::ssize(order));
    std::uint8_t rank[maxTopics] = {};
    for (Index k = 0; k < std::ssize(order); ++k) {
        rank[order[k]] = static_cast<std::uint8_t>(k);
        for (Index w = 0; w < documents.vocabularySize; ++w)
            result.model.wordCounts(w, k) = counts.words(w, order[k]);
    }
    for (std::uint8_t& topic : result.wordTopics)
        topic = rank[topic];
    return result;
}

std::vector<float> topicTotals(const Matrix& wordCounts)
{
    std::vector<float> totals(wordCounts.cols());
    for (Index w = 0; w < wordCounts.rows(); ++w)
        std::transform(totals.begin(), totals.end(), wordCounts.row(w).begin(), totals.begin(), std::plus());
    return totals;
}

} // namespace

std::vector<float> TopicModel::shares() const
{
    std::vector<float> totals = topicTotals(wordCounts);
    const float all = std::accumulate(totals.begin(), totals.end(), 0.F);
    for (float& total : totals)
        total /= all;
    return totals;
}

Matrix TopicModel::infer(const Documents& documents, const Task& task, std::vector<std::uint8_t>* wordTopics) const
{
    // With the topics fixed, the chain settles far sooner than in training.
    const Index sweeps = std::min<Index>(settings.sweeps, 25);
    Sampler sampler(documents, topicCount(), settings.alpha, settings.beta, settings.radius, settings.seed,
                    &wordCounts);
    for (Index sweep = 1; sweep <= sweeps; ++sweep) {
        sampler.sweep(task);
        task.progress(static_cast<double>(sweep) / static_cast<double>(sweeps));
    }
    std::vector<std::uint8_t> likeliest = sampler.likeliest();
    const TopicCounts counts(documents, likeliest, paddedTopics(topicCount()));
    if (wordTopics)
        *wordTopics = std::move(likeliest);
    return mixturesFrom(counts.documents, firstTopics(topicCount()), settings.alpha);
}

double TopicModel::perplexity(const Documents& documents, const Matrix& mixtures) const
{
    const Index width = paddedTopics(topicCount());
    const std::vector<float> totals = topicTotals(wordCounts);
    const float smoothing = settings.beta * static_cast<float>(wordCounts.rows());
    Matrix wordGivenTopic(wordCounts.rows(), width);
    for (Index w = 0; w < wordCounts.rows(); ++w)
        for (Index k = 0; k < topicCount(); ++k)
            wordGivenTopic(w, k) = (wordCounts(w, k) + settings.beta) / (totals[k] + smoothing);

    std::vector<double> each(documents.count());
    parallelChunks(documents.count(), 256, {}, [&](Index begin, Index end) {
        Matrix mixture(1, width);
        for (Index d = begin; d < end; ++d) {
            mixture.setRow(0, mixtures.row(d));
            if (const auto words = documents.wordsOf(d); !words.empty())
                each[d] = std::exp(-logLikelihood(words, mixture.data(), wordGivenTopic.data(), width) /
                                   static_cast<double>(words.size()));
        }
    });
    const auto scored = std::count_if(each.begin(), each.end(), [](double value) { return value > 0; });
    return std::accumulate(each.begin(), each.end(), 0.0) / static_cast<double>(scored);
}

TrainedTopics trainTopics(const Documents& documents, const TopicSettings& settings, const Task& task,
                          const std::function<void(PerplexityPoint)>& onPerplexity)
{
    Sampler sampler(documents, settings.topics, settings.alpha, settings.beta, settings.radius, settings.seed);
    if (settings.hasSilentWord && settings.topics > 1)
        sampler.isolateCommonestWord(settings.topics);
    const ChineseRestaurant restaurant{settings.topics, settings.alpha * static_cast<float>(settings.topics),
                                       settings.beta, settings.gamma};
    const Index mergeEvery = std::max<Index>(settings.sweeps / 10, 1);
    TrainedTopics result;
    std::vector<PerplexityPoint> curve;
    for (Index sweep = 1, nextPoint = 1; sweep <= settings.sweeps; ++sweep) {
        sampler.sweep(task);
        if (settings.gamma > 0 && sweep < settings.sweeps) {
            if (sweep > mergeEvery && sweep % mergeEvery == 0)
                restaurant.mergeTopics(sampler, task);
            restaurant.updatePriors(sampler, sweep + mergeEvery < settings.sweeps);
        }
        // A point costs a few sweeps and the curve flattens, so points get sparser, and more so without a callback.
        if (sweep == nextPoint || sweep == settings.sweeps) {
            nextPoint = (onPerplexity ? 2 : 4) * sweep;
            result = estimateTopics(documents, sampler, settings);
            curve.push_back({sweep, result.model.perplexity(documents, result.mixtures)});
            if (onPerplexity)
                onPerplexity(curve.back());
        }
        task.progress(static_cast<double>(sweep) / static_cast<double>(settings.sweeps));
    }
    result.model.curve = std::move(curve);
    return result;
}

} // namespace refrain
