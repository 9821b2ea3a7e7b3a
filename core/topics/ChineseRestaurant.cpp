#include "core/topics/ChineseRestaurant.h"

#include "core/base/Parallel.h"
#include "core/base/Product.h"

#include <cmath>
#include <numeric>

namespace refrain {
namespace {

/// Returns log Gamma(x) by Stirling's series. std::lgamma writes a global sign, so it is not thread-safe.
double logGammaOf(double x)
{
    double shifted = 1;
    for (; x < 6; ++x)
        shifted *= x;
    constexpr double halfLogTwoPi = 0.9189385332046727;
    return (x - 0.5) * std::log(x) - x + halfLogTwoPi + (1 - 1 / (30 * x * x)) / (12 * x) - std::log(shifted);
}

/// Returns the sum of log(Gamma(count + prior) / Gamma(prior)) over the counts first + second. `second` may be empty.
double logRisingSum(std::span<const float> first, std::span<const float> second, double prior)
{
    const double empty = logGammaOf(prior);
    double sum = 0;
    for (std::size_t i = 0; i < first.size(); ++i)
        if (const float count = first[i] + (second.empty() ? 0 : second[i]); count > 0)
            sum += logGammaOf(count + prior) - empty;
    return sum;
}

} // namespace

void ChineseRestaurant::updatePriors(Sampler& sampler, bool mayOpen) const
{
    // Priors are small, so assume that a document has one table for each topic that it uses.
    const Matrix& counts = sampler.counts().documents;
    const std::span<float> priors = sampler.priors();
    std::fill(priors.begin(), priors.end(), 0.F);
    for (Index d = 0; d < counts.rows(); ++d)
        for (Index k = 0; k < topicLimit; ++k)
            priors[k] += counts(d, k) > 0 ? 1 : 0;
    const float scale = concentration / std::accumulate(priors.begin(), priors.end(), gamma);
    if (const auto empty = std::find(priors.begin(), priors.end(), 0.F); mayOpen && empty < priors.begin() + topicLimit)
        *empty = gamma;
    for (float& prior : priors)
        prior *= scale;
}

void ChineseRestaurant::mergeTopics(Sampler& sampler, const Task& task) const
{
    updatePriors(sampler, false);
    const Matrix words = transposed(sampler.counts().words), documents = transposed(sampler.counts().documents);
    const std::span<const float> totals = sampler.counts().totals.values(), priors = sampler.priors();
    const double smoothing = beta * static_cast<double>(words.cols());
    const auto logProbability = [&](Index a, Index b) { // Scores a and b as one topic, or a alone if equal.
        const bool pair = a != b;
        const auto second = [&](const Matrix& counts) { return pair ? counts.row(b) : std::span<const float>(); };
        return std::log(gamma) + logRisingSum(words.row(a), second(words), beta) + logGammaOf(smoothing) -
               logGammaOf(smoothing + totals[a] + (pair ? totals[b] : 0)) +
               logRisingSum(documents.row(a), second(documents), priors[a] + (pair ? priors[b] : 0));
    };

    struct Merge {
        double gain = 0;
        Index a = 0;
        Index b = 0;
    };
    std::vector<Merge> merges;
    std::vector<double> alone(topicLimit);
    for (Index a = 0; a < topicLimit; ++a) {
        if (totals[a] == 0)
            continue;
        alone[a] = logProbability(a, a);
        for (Index b = 0; b < a; ++b)
            if (totals[b] > 0)
                merges.push_back({0, a, b});
    }
    parallelFor(std::ssize(merges), task.silent(), [&](Index i) {
        merges[i].gain = logProbability(merges[i].a, merges[i].b) - alone[merges[i].a] - alone[merges[i].b];
    });
    std::stable_sort(merges.begin(), merges.end(), [](const Merge& x, const Merge& y) { return x.gain > y.gain; });

    std::vector<Index> into(topicLimit);
    std::iota(into.begin(), into.end(), 0);
    std::vector<bool> merged(topicLimit);
    for (const auto& [gain, a, b] : merges) {
        if (gain > 0 && !merged[a] && !merged[b]) {
            merged[a] = merged[b] = true;
            into[a] = b;
        }
    }
    sampler.reassign(into);
}

} // namespace refrain
