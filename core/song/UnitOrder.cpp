#include "core/song/UnitOrder.h"

#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/song/Transitions.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

namespace refrain {
namespace {

constexpr double falseDiscoveryRate = 0.02;
/// A singer fails once this many shuffles are as predictable as its own order (Besag and Clifford 1991).
constexpr int matchesToFail = 4;
/// With fewer possible orders than this, not even a perfect song could be relied on to pass alone.
constexpr double fewestOrders = 500;
/// A singer's rarer types count as one, which bounds the tables of UnitPredictor.
constexpr int mostPredictedTypes = 64;
/// How many observations the prediction from a shorter context is worth.
constexpr double pairSmoothing = 2, tripleSmoothing = 4;

/// Returns the logarithm of the number of different shuffles.
double logOrderCount(const SingerSequences& sequences)
{
    double sum = 0;
    for (const Symbols& sequence : sequences) {
        std::map<int, double> seen;
        for (double length = 0; const int type : sequence)
            if (type != phraseMark)
                sum += std::log(++length / ++seen[type]);
    }
    return sum;
}

/// An adaptive Markov model, which predicts each unit from the two before it and then learns from that unit.
class UnitPredictor {
public:
    /// `shares` is the frequency of each type, and `prior` the probability of each type after each other.
    UnitPredictor(std::span<const double> shares, const Matrix& prior)
        : shares_(shares), prior_(prior), pairs_(prior.rows(), prior.cols() + 1),
          triples_(prior.rows() * prior.rows(), prior.cols() + 1)
    {
    }

    double logProbability(const SingerSequences& sequences)
    {
        double sum = 0;
        for (const Symbols& units : sequences) {
            for (std::size_t i = 0; i < units.size(); ++i) {
                double probability = shares_[units[i]];
                if (i > 0)
                    probability =
                        learn(pairs_.row(units[i - 1]), units[i], prior_(units[i - 1], units[i]), pairSmoothing);
                if (i > 1)
                    probability = learn(tripleCounts(units, i), units[i], probability, tripleSmoothing);
                sum += std::log(probability);
            }
        }
        std::ranges::fill(pairs_.values(), 0);
        for (const Symbols& units : sequences)
            for (std::size_t i = 2; i < units.size(); ++i)
                tripleCounts(units, i)[units[i]] = tripleCounts(units, i).back() = 0;
        return sum;
    }

private:
    /// Returns the smoothed probability of `type` in one context, and then counts it. The last count is the total.
    static double learn(std::span<float> counts, int type, double expected, double smoothing)
    {
        return (counts[type]++ + smoothing * expected) / (counts.back()++ + smoothing);
    }

    std::span<float> tripleCounts(const Symbols& units, std::size_t i)
    {
        return triples_.row(units[i - 2] * prior_.rows() + units[i - 1]);
    }

    std::span<const double> shares_;
    const Matrix& prior_;
    Matrix pairs_, triples_;
};

/// The test of one singer. It can be taken further when a smaller p-value is needed.
class ShuffleTrial {
public:
    ShuffleTrial(SingerSequences sequences, const Transitions& everyone, Index stream)
        : sequences_(std::move(sequences)), random_(0, stream)
    {
        const Transitions own(sequences_);
        Symbols types;
        for (const auto& [type, count] : own.counts)
            types.push_back(type);
        std::ranges::stable_sort(types, std::greater(),
                                 [&](int type) { return std::pair(type == phraseMark, own.counts.at(type)); });
        shares_.resize(std::min<std::size_t>(types.size(), mostPredictedTypes));
        std::map<int, int> ranks;
        for (int rank = 0; const int type : types)
            shares_[ranks[type] = std::min(rank++, mostPredictedTypes - 1)] +=
                static_cast<double>(own.counts.at(type)) / static_cast<double>(own.total);
        logOrders_ = logOrderCount(sequences_);
        mark_ = ranks.contains(phraseMark) ? ranks[phraseMark] : phraseMark;
        for (Symbols& sequence : sequences_)
            for (int& type : sequence)
                type = ranks[type];
        types.resize(shares_.size());
        learnPrior(types, own, everyone);
        observed_ = UnitPredictor(shares_, prior_).logProbability(sequences_);
    }

    /// Returns whether the p-value is at most `level`, which must not rise from one call to the next.
    bool passes(double level, const Task& task)
    {
        // The probabilities of all orders sum to at most 1, so at most 1 / probability of them are this predictable.
        // That settles clear song without a shuffle.
        if (-observed_ - logOrders_ <= std::log(level))
            return true;
        constexpr double roundingError = 1e-6;
        UnitPredictor predictor(shares_, prior_);
        for (; matches_ < matchesToFail && static_cast<double>(shuffles_ + 1) * level < matchesToFail; ++shuffles_) {
            task.check();
            for (Symbols& sequence : sequences_)
                shuffleAroundMarks(sequence);
            matches_ += predictor.logProbability(sequences_) >= observed_ - roundingError ? 1 : 0;
        }
        return matches_ < matchesToFail;
    }

private:
    void shuffleAroundMarks(Symbols& sequence)
    {
        Symbols units = sequence;
        std::erase(units, mark_);
        random_.shuffle(units);
        for (auto next = units.begin(); int& type : sequence)
            type = type == mark_ ? type : *next++;
    }

    /// Half of the prior is the other singers' transitions, so that one short song can pass by being like theirs.
    /// Shuffling this singer does not change them, so the test stays exact.
    void learnPrior(const Symbols& types, const Transitions& own, const Transitions& everyone)
    {
        prior_ = Matrix(std::ssize(types), std::ssize(types));
        for (Index from = 0; from < prior_.rows(); ++from) {
            const std::span<float> row = prior_.row(from);
            for (Index to = 0; to < prior_.cols(); ++to)
                row[to] =
                    static_cast<float>(everyone.count(types[from], types[to]) - own.count(types[from], types[to]));
            const double total = std::accumulate(row.begin(), row.end(), 1.0);
            for (Index to = 0; to < prior_.cols(); ++to)
                row[to] = static_cast<float>((shares_[to] + (row[to] + shares_[to]) / total) / 2);
        }
    }

    SingerSequences sequences_; ///< With types numbered from the commonest.
    int mark_ = phraseMark;     ///< The number of phraseMark among those types.
    Random random_;
    std::vector<double> shares_;
    Matrix prior_;
    double observed_ = 0; ///< The log probability of the order as sung.
    double logOrders_ = 0;
    Index shuffles_ = 0;
    int matches_ = 0;
};

} // namespace

std::vector<bool> singInOrder(std::span<const SingerSequences> singers, const Task& task)
{
    std::vector<SingerSequences> groups;
    std::vector<Index> groupOfSinger;
    SingerSequences all;
    for (Index pool = -1; const SingerSequences& sequences : singers) {
        const bool pooled = logOrderCount(sequences) < std::log(fewestOrders);
        const Index group = groupOfSinger.emplace_back(pooled && pool >= 0 ? pool : std::ssize(groups));
        pool = pooled ? group : pool;
        groups.resize(std::max<std::size_t>(groups.size(), group + 1));
        groups[group].insert(groups[group].end(), sequences.begin(), sequences.end());
        all.insert(all.end(), sequences.begin(), sequences.end());
    }
    const Transitions everyone(all);
    std::vector<std::optional<ShuffleTrial>> trials(groups.size()); // Each is dropped when it fails.
    parallelFor(std::ssize(groups), task.part(0, 0.5), [&](Index g) { trials[g].emplace(groups[g], everyone, g); });
    // The level falls with the share of groups that are left, until all of those meet it.
    for (Index left = std::ssize(trials), before = 0; left > 0 && left != before;) {
        const double level = falseDiscoveryRate * static_cast<double>(left) / static_cast<double>(trials.size());
        parallelFor(std::ssize(trials), [&](Index g) {
            if (trials[g] && !trials[g]->passes(level, task))
                trials[g].reset();
        });
        before = std::exchange(left, std::ranges::count_if(trials, [](const auto& one) { return one.has_value(); }));
    }
    std::vector<bool> ordered;
    ordered.reserve(groupOfSinger.size());
    for (const Index group : groupOfSinger)
        ordered.push_back(trials[group].has_value());
    return ordered;
}

} // namespace refrain
