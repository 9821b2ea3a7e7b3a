#include "core/detect/CallLearning.h"

#include "core/base/Median.h"
#include "core/base/Parallel.h"

#include <cmath>
#include <numeric>

namespace refrain {
namespace {

/// The weights before any sound is rejected. They are rounded from a logistic regression over labelled birds, bats,
/// meerkats and humpbacks, with the bias set so that a score of one half gave the best mean F1.
constexpr Cues usualWeights = {-0.6F, -1.9F, 1.7F, 2.8F, -0.3F, -0.4F, 0.5F, 0.6F, -1.2F, -0.9F, -0.6F, -1.5F, -2};

/// The ways to rank candidates: by all cues, by descriptor and correlation, and by each of the two alone.
constexpr std::array<Cues, 4> rankings = {
    {{0, -2, 0, 3, -0.2F, -0.5F, 0.8F, 0.6F, -1.4F}, {0, -0.5F, 0, 1}, {0, 0, 0, 1}, {0, -1}}};

struct Verdict {
    Cues cues;
    bool isRejected = false;
};

/// Returns the likeliest weights given the verdicts, under a Gaussian prior around the usual ones.
std::vector<float> weightsAfter(std::span<const Verdict> verdicts)
{
    constexpr int rounds = 200;
    constexpr float biasVariance = 1, leastDeviation = 0.1F, relativeDeviation = 0.2F;
    std::vector<float> weights(usualWeights.begin(), usualWeights.end());
    if (std::ranges::none_of(verdicts, &Verdict::isRejected))
        return weights;
    for (int round = 0; round < rounds; ++round) {
        for (int cue = 0; cue < CueCount; ++cue) {
            const float deviation = leastDeviation + relativeDeviation * std::abs(usualWeights[cue]);
            const float variance = cue == BiasCue ? biasVariance : deviation * deviation;
            float slope = (usualWeights[cue] - weights[cue]) / variance, mostCurvature = 1 / variance;
            for (const auto& [cues, isRejected] : verdicts) {
                slope += cues[cue] * ((isRejected ? 0.F : 1.F) - 1 / (1 + std::exp(-weighted(cues, weights))));
                mostCurvature += cues[cue] * cues[cue] / 4;
            }
            weights[cue] += slope / mostCurvature;
        }
    }
    return weights;
}

/// One example cannot show how calls vary or how many there are, so the candidates that are nearly as like it as its
/// best matches stand in for more. `ranked` has the best first.
std::vector<Cues> standInsFor(const Cues& example, std::vector<Cues> ranked)
{
    constexpr std::size_t bestMatches = 8;
    constexpr float allowance = 2;
    if (ranked.empty())
        return {example};
    const float least = weighted(ranked[std::min(ranked.size(), bestMatches) / 2], rankings[0]) - allowance;
    std::erase_if(ranked, [&](const Cues& cues) { return weighted(cues, rankings[0]) < least; });
    return ranked;
}

class CallLearner {
public:
    CallLearner(CallSearch search, std::span<const CallCandidates> stretches, std::span<const PlacedExample> examples)
        : model_{.search = std::move(search)}, stretches_(stretches), examples_(examples), distances_(stretches.size())
    {
        Matrix described;
        for (const PlacedExample& example : examples) {
            rows_.push_back(stretches[example.stretch].nearestTo(example.span));
            described.appendRows(stretches[example.stretch].descriptors.middleRows(rows_.back(), 1));
        }
        fitSpace(described);
        model_.points = model_.space.project(described);
        parallelFor(std::ssize(stretches), [&](Index i) {
            if (!stretches[i].all.empty())
                distances_[i] = logDistances(model_.space.project(stretches[i].descriptors), model_.points);
        });
    }

    CallModel learn(const Task& task)
    {
        model_.profiles.resize(std::ranges::max(model_.search.roles, {}, &ExampleRole::name).name + 1);
        parallelFor(std::ssize(model_.profiles), task,
                    [&](Index name) { model_.profiles[name] = profileOf(static_cast<int>(name)); });
        return std::move(model_);
    }

private:
    /// Fits the space to the examples and a sample of the units, or of all candidates where units are few.
    void fitSpace(Matrix sample)
    {
        constexpr Index fewest = 30, most = 2000;
        Index units = 0, all = 0, seen = 0;
        for (const CallCandidates& stretch : stretches_) {
            units += std::ranges::count_if(stretch.all, &CallCandidate::isUnit);
            all += std::ssize(stretch.all);
        }
        const Index step = chunkCount(units < fewest ? all : units, most);
        for (const CallCandidates& stretch : stretches_)
            for (Index i = 0; i < std::ssize(stretch.all); ++i)
                if ((units < fewest || stretch.all[i].isUnit) && seen++ % step == 0)
                    sample.appendRows(stretch.descriptors.middleRows(i, 1));
        model_.space = UnitSpace::fit(sample);
    }

    Cues cuesAt(Index stretch, Index row, int name, const CallProfile& profile, Index leftOut = -1) const
    {
        const CallCandidates& candidates = stretches_[stretch];
        return cuesOf(candidates.all[row], {distances_[stretch].row(row), candidates.correlations.row(row)},
                      model_.search.roles, name, profile, leftOut);
    }

    /// Returns the cues that an example would have if it had not been given.
    Cues cuesOfExample(Index example, const CallProfile& profile) const
    {
        return cuesAt(examples_[example].stretch, rows_[example], model_.search.roles[example].name, profile, example);
    }

    CallProfile extentOf(const std::vector<Index>& accepted) const
    {
        constexpr double leastLengthSpread = 0.2, leastPitchSpread = 0.1;
        std::vector<double> frames, middles;
        std::vector<float> lows, highs;
        for (const Index i : accepted) {
            frames.push_back(static_cast<double>(examples_[i].span.size()));
            middles.push_back(stretches_[examples_[i].stretch].all[rows_[i]].middleHz);
            lows.push_back(static_cast<float>(examples_[i].lowHz));
            highs.push_back(static_cast<float>(examples_[i].highHz));
        }
        return {.frames = LogSpread::of(frames, leastLengthSpread),
                .middleHz = LogSpread::of(middles, leastPitchSpread),
                .lowHz = medianOf(lows),
                .highHz = medianOf(highs),
                .lowestHz = std::ranges::min(lows),
                .highestHz = std::ranges::max(highs)};
    }

    /// Returns the cues of the distinct sounds that have no verdict for this name, from the highest score down.
    std::vector<Cues> ranked(const std::vector<std::vector<Cues>>& cues, const Cues& ranking,
                             const std::vector<Index>& judged) const
    {
        std::vector<std::pair<float, const Cues*>> scored;
        for (Index stretch = 0; stretch < std::ssize(stretches_); ++stretch) {
            const CallCandidates& candidates = stretches_[stretch];
            std::vector<float> scores(cues[stretch].size());
            std::ranges::transform(cues[stretch], scores.begin(), [&](const Cues& c) { return weighted(c, ranking); });
            for (const Index row : bestOfRivals(candidates, scores)) {
                const FrameSpan span = candidates.all[row].span;
                const auto isHere = [&](Index i) {
                    return examples_[i].stretch == stretch && areRivals(examples_[i].span, span);
                };
                if (span.begin >= candidates.own.begin && span.begin < candidates.own.end &&
                    std::ranges::none_of(judged, isHere))
                    scored.emplace_back(scores[row], &cues[stretch][row]);
            }
        }
        std::ranges::stable_sort(scored, std::greater(), [](const auto& entry) { return entry.first; });
        std::vector<Cues> sorted(scored.size());
        std::ranges::transform(scored, sorted.begin(), [](const auto& entry) { return *entry.second; });
        return sorted;
    }

    CallProfile profileOf(int name) const
    {
        std::vector<Index> judged, accepted;
        for (Index i = 0; i < std::ssize(examples_); ++i) {
            if (model_.search.roles[i].name == name)
                judged.push_back(i);
            if (model_.search.roles[i].name == name && !model_.search.roles[i].isRejected)
                accepted.push_back(i);
        }
        const CallProfile extent = extentOf(accepted);
        std::vector<std::vector<Cues>> cues(stretches_.size());
        for (Index stretch = 0; stretch < std::ssize(stretches_); ++stretch)
            for (Index row = 0; row < stretches_[stretch].foundCount; ++row)
                cues[stretch].push_back(cuesAt(stretch, row, name, extent));

        std::vector<Cues> calls(accepted.size());
        std::ranges::transform(accepted, calls.begin(), [&](Index i) { return cuesOfExample(i, extent); });
        if (accepted.size() == 1)
            calls = standInsFor(calls.front(), ranked(cues, rankings[0], judged));

        // The examples are a sample of the calls, so their ranks tell which ranking is best and how many calls it has.
        const auto meanOverCalls = [&](const auto& valueOf) {
            return std::transform_reduce(calls.begin(), calls.end(), 0.F, std::plus(), valueOf) /
                   static_cast<float>(calls.size());
        };
        std::vector<CallProfile> tried;
        for (const Cues& ranking : rankings) {
            CallProfile& profile = tried.emplace_back(extent);
            profile.rankWeights.assign(ranking.begin(), ranking.end());
            for (const Cues& candidate : ranked(cues, ranking, judged))
                profile.rankedScores.push_back(weighted(candidate, ranking));
            profile.meanRank = meanOverCalls([&](const Cues& call) { return profile.rankOf(weighted(call, ranking)); });
        }
        CallProfile profile = std::ranges::min(tried, {}, &CallProfile::meanRank);
        profile.variety = meanOverCalls([](const Cues& call) { return call[DistanceCue]; });

        std::vector<Verdict> verdicts;
        for (const Index i : judged) {
            verdicts.push_back({cuesOfExample(i, profile), model_.search.roles[i].isRejected});
            profile.addRank(verdicts.back().cues);
        }
        profile.weights = weightsAfter(verdicts);
        return profile;
    }

    CallModel model_;
    std::span<const CallCandidates> stretches_;
    std::span<const PlacedExample> examples_;
    std::vector<Index> rows_;       ///< Each example's candidate in its stretch.
    std::vector<Matrix> distances_; ///< For each stretch, by logDistances().
};

} // namespace

CallModel learnCalls(CallSearch search, std::span<const CallCandidates> stretches,
                     std::span<const PlacedExample> examples, const Task& task)
{
    return CallLearner(std::move(search), stretches, examples).learn(task);
}

} // namespace refrain
