#include "core/song/Themes.h"

#include "core/base/ArgmaxOfRow.h"
#include "core/base/Median.h"
#include "core/base/Parallel.h"
#include "core/base/Random.h"

#include <array>
#include <cmath>
#include <map>

namespace refrain {
namespace {

constexpr Index mostShapes = 2500, mostThemes = 200, examplesPerTheme = 24;
/// Groups more alike than this are one theme, in whichever order they are sung.
constexpr float surelyOneTheme = 0.7F;

/// Returns each phrase's shape: its units, with runs cut to two. Singers vary most in how often they repeat a unit.
std::vector<Symbols> shapesOf(std::span<const PhraseUnits> phrases)
{
    std::vector<Symbols> shapes;
    for (const PhraseUnits& phrase : phrases)
        shapes.push_back(withShortRuns(phrase.units, 2));
    return shapes;
}

float shapeSimilarity(const Symbols& a, const Symbols& b)
{
    if (std::ranges::find_first_of(a, b) == a.end())
        return 0;
    return static_cast<float>(levenshteinSimilarity(a, b));
}

bool followsOn(std::span<const PhraseUnits> phrases, Index i)
{
    return i > 0 && phrases[i].sequence == phrases[i - 1].sequence;
}

/// Returns the median similarity of neighbouring phrases. Most belong to one theme, so this says how exactly it
/// repeats.
double neighbourSimilarity(std::span<const PhraseUnits> phrases, std::span<const Symbols> shapes)
{
    std::vector<float> values;
    for (Index i = 0; i < std::ssize(phrases); ++i)
        if (followsOn(phrases, i))
            values.push_back(shapeSimilarity(shapes[i - 1], shapes[i]));
    return values.empty() ? 1 : medianOf(std::move(values));
}

/// Returns the mean similarity of two phrases of one sequence, had their units been drawn at random from it.
double chanceSimilarity(std::span<const PhraseUnits> phrases, std::span<const Symbols> shapes)
{
    constexpr int trials = 1000;
    Random random(0);
    double sum = 0;
    for (int trial = 0; trial < trials && !shapes.empty(); ++trial) {
        const auto sequence = phrases[random.below(std::ssize(phrases))].sequence;
        const auto first = std::ranges::lower_bound(phrases, sequence, {}, &PhraseUnits::sequence);
        const auto end = std::ranges::upper_bound(phrases, sequence, {}, &PhraseUnits::sequence);
        const auto anyShape = [&]() -> const Symbols& {
            return shapes[first - phrases.begin() + random.below(end - first)];
        };
        std::array drawn{anyShape(), anyShape()};
        for (Symbols& shape : drawn) {
            for (int& type : shape) {
                const Symbols& other = anyShape();
                type = other[random.below(std::ssize(other))];
            }
        }
        sum += shapeSimilarity(drawn[0], drawn[1]);
    }
    return sum / trials;
}

/// Average linkage over the different shapes, except that groups which are sung in a fixed order stay apart.
class ShapeGroups {
public:
    ShapeGroups(std::span<const PhraseUnits> phrases, std::span<const Symbols> shapes, const Task& task)
        : shapeOfPhrase_(phrases.size(), -1)
    {
        std::vector<DistinctString> distinct = distinctStrings(shapes);
        if (std::ssize(distinct) > mostShapes) { // The commonest, and among equals some from every part of the input.
            Random(0).shuffle(distinct);
            std::ranges::stable_sort(distinct, std::greater(), &DistinctString::count);
            distinct.resize(mostShapes);
        }
        const Index count = std::ssize(distinct);
        std::map<Symbols, int> indices;
        for (int i = 0; i < count; ++i) {
            indices[shapes[distinct[i].first]] = i;
            sizes_.push_back(static_cast<float>(distinct[i].count));
            joined_.push_back(i);
        }
        moves_ = Matrix(count, count);
        for (Index i = 0; i < std::ssize(phrases); ++i) {
            if (const auto found = indices.find(shapes[i]); found != indices.end())
                shapeOfPhrase_[i] = found->second;
            if (followsOn(phrases, i) && shapeOfPhrase_[i - 1] >= 0 && shapeOfPhrase_[i] >= 0)
                ++moves_(shapeOfPhrase_[i - 1], shapeOfPhrase_[i]);
        }
        similarity_ = Matrix(count, count);
        parallelFor(count, task, [&](Index a) {
            for (Index b = 0; b < a; ++b)
                similarity_(a, b) = similarity_(b, a) =
                    shapeSimilarity(shapes[distinct[a].first], shapes[distinct[b].first]);
        });
    }

    void joinDownTo(double least, const Task& task)
    {
        const int count = static_cast<int>(joined_.size());
        std::vector<Partner> partners(count);
        for (int a = 0; a < count; ++a)
            partners[a] = bestPartner(a);
        while (count > 0) {
            task.check();
            const auto best = std::ranges::max_element(partners, {}, &Partner::similarity);
            if (best->group < 0 || best->similarity < least)
                return;
            const int kept = static_cast<int>(best - partners.begin()), gone = best->group;
            join(kept, gone);
            partners[gone] = {};
            partners[kept] = bestPartner(kept);
            for (int other = 0; other < count; ++other) {
                if (other != kept && (partners[other].group == kept || partners[other].group == gone))
                    partners[other] = bestPartner(other);
            }
        }
    }

    /// Returns the phrases of each group that has several, the largest first.
    std::vector<std::vector<Index>> members() const
    {
        std::vector<std::vector<Index>> groups(joined_.size());
        for (Index i = 0; i < std::ssize(shapeOfPhrase_); ++i) {
            int group = shapeOfPhrase_[i];
            while (group >= 0 && joined_[group] != group)
                group = joined_[group];
            if (group >= 0)
                groups[group].push_back(i);
        }
        std::erase_if(groups, [](const auto& group) { return group.size() < 2; });
        std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.size(); });
        groups.resize(std::min<std::size_t>(groups.size(), mostThemes));
        return groups;
    }

private:
    struct Partner {
        int group = -1;
        float similarity = 0;
    };

    /// Returns whether each group is repeated and then one leads to the other (a sign test at 2.5 standard deviations).
    /// Variants of one theme come in either order, and a bridging phrase is not repeated.
    bool sungInOrder(int a, int b) const
    {
        const float forth = moves_(a, b), back = moves_(b, a);
        return (forth - back) * (forth - back) > 6.25F * (forth + back) &&
               std::min(moves_(a, a), moves_(b, b)) >= std::max(forth, back);
    }

    Partner bestPartner(int a) const
    {
        Partner best;
        for (int b = 0; b < similarity_.cols(); ++b)
            if (const float value = similarity_(a, b);
                value > best.similarity && (value > surelyOneTheme || !sungInOrder(a, b)))
                best = {b, value};
        return best;
    }

    void join(int kept, int gone)
    {
        const float share = sizes_[gone] / (sizes_[kept] + sizes_[gone]);
        for (int other = 0; other < similarity_.cols(); ++other) {
            similarity_(kept, other) = similarity_(other, kept) =
                std::lerp(similarity_(kept, other), similarity_(gone, other), share);
            similarity_(other, gone) = 0;
            moves_(kept, other) += moves_(gone, other);
        }
        for (int other = 0; other < moves_.rows(); ++other)
            moves_(other, kept) += moves_(other, gone);
        similarity_(kept, kept) = similarity_(kept, gone) = 0;
        sizes_[kept] += sizes_[gone];
        joined_[gone] = kept;
    }

    std::vector<int> shapeOfPhrase_;
    std::vector<int> joined_; ///< The group that each has joined, or itself.
    std::vector<float> sizes_;
    Matrix similarity_; ///< 0 to itself and to those that are gone.
    Matrix moves_;      ///< How often one group is followed by another.
};

/// Returns the mean similarity of each phrase (row) to a sample of each group (column). A last column stands for no
/// theme.
Matrix fitToGroups(std::span<const Symbols> shapes, const std::vector<std::vector<Index>>& groups, float noThemeFit,
                   const Task& task)
{
    Matrix fit(std::ssize(shapes), std::ssize(groups) + 1, noThemeFit);
    parallelFor(std::ssize(groups), task, [&](Index g) {
        std::vector<Symbols> sample;
        for (const Index member : Random(0).stratifiedSample(std::ssize(groups[g]), examplesPerTheme))
            sample.push_back(shapes[groups[g][member]]);
        const std::vector<DistinctString> examples = distinctStrings(sample);
        for (Index i = 0; i < fit.rows(); ++i) {
            float sum = 0;
            for (const DistinctString& example : examples)
                sum += static_cast<float>(example.count) * shapeSimilarity(shapes[i], sample[example.first]);
            fit(i, g) = sum / static_cast<float>(sample.size());
        }
    });
    return fit;
}

/// Returns the column for each phrase that fits best overall, when each change of column has a cost.
std::vector<int> viterbiPath(std::span<const PhraseUnits> phrases, Matrix fit, float cost)
{
    const auto costBefore = [&](Index i) { return followsOn(phrases, i) ? cost : 0; };
    for (Index i = 1; i < fit.rows(); ++i) {
        const float best = fit(i - 1, argmaxOfRow(fit, i - 1));
        for (Index g = 0; g < fit.cols(); ++g)
            fit(i, g) += std::max(fit(i - 1, g) - best, -costBefore(i));
    }
    std::vector<int> path(phrases.size());
    for (Index i = fit.rows() - 1; i >= 0; --i) {
        const Index best = argmaxOfRow(fit, i);
        const bool stays = i + 1 < fit.rows() && fit(i, path[i + 1]) > fit(i, best) - costBefore(i + 1);
        path[i] = stays ? path[i + 1] : static_cast<int>(best);
    }
    return path;
}

} // namespace

Repetition repetitionOf(std::span<const PhraseUnits> phrases)
{
    const std::vector<Symbols> shapes = shapesOf(phrases);
    return {neighbourSimilarity(phrases, shapes), chanceSimilarity(phrases, shapes)};
}

Themes findThemes(std::span<const PhraseUnits> phrases, double leastSimilarity, const Task& task)
{
    const std::vector<Symbols> shapes = shapesOf(phrases);
    if (leastSimilarity <= 0)
        leastSimilarity = std::max(neighbourSimilarity(phrases, shapes), 0.5) / 2;
    ShapeGroups grouping(phrases, shapes, task.part(0, 0.6));
    grouping.joinDownTo(leastSimilarity, task);
    const auto groups = grouping.members();
    // A phrase needs half of the limit to join a theme, and less where its neighbours are in that theme.
    const auto margin = static_cast<float>(leastSimilarity / 2);
    const std::vector<int> path =
        viterbiPath(phrases, fitToGroups(shapes, groups, margin, task.part(0.6, 1)), margin / 3);

    Themes themes{{}, leastSimilarity};
    std::map<int, int> numbers;
    for (const int group : path)
        themes.ofPhrase.push_back(
            group == std::ssize(groups) ? noTheme : numbers.try_emplace(group, numbers.size()).first->second);
    return themes;
}

} // namespace refrain
