#include "core/song/Phrases.h"

#include "core/base/Median.h"
#include "core/base/Parallel.h"

#include <Eigen/Core>

#include <array>
#include <cmath>
#include <limits>
#include <numeric>

namespace refrain {
namespace {

/// Not counting the inner units of a run of one type.
constexpr int longestPhrase = 24;
constexpr int shortestTrill = 8, passes = 3;

// In bits. About three units in four of a copy are as they were, and a run often grows or shrinks.
constexpr float keepBits = 0.4F, replaceBits = 3, insertOrDropBits = 4, repeatBits = 1.5F, newPhraseBits = 4;
constexpr float cutInRunBits = 2;
/// Of two periods that fit equally well, this picks the shorter.
constexpr float copyReward = 0.5F;
constexpr float impossible = std::numeric_limits<float>::infinity();

struct Step {
    Index unit;
    int type;
    bool repeats;    ///< Has the type of the unit before it.
    float spellBits; ///< To name its type.
    float cutBits;   ///< To start a phrase here.
};

/// What is usual for one type of unit.
struct Habit {
    float nameBits = 0;
    double repeatPauseS = 0; ///< Within a run.
    float openingBits = 0;   ///< For a phrase to open with it.
};

struct Habits {
    std::vector<Habit> ofType;
    double pauseS = 0;
};

Habits habitsOf(std::span<const UnitSequence> sequences)
{
    std::vector<double> pauses, runs;
    std::vector<std::vector<double>> repeatPauses;
    for (const auto& [types, pausesS] : sequences) {
        for (std::size_t i = 0; i < types.size(); ++i) {
            runs.resize(std::max<std::size_t>(runs.size(), types[i] + 1));
            repeatPauses.resize(runs.size());
            if (i > 0)
                pauses.push_back(pausesS[i]);
            if (i > 0 && types[i] == types[i - 1])
                repeatPauses[types[i]].push_back(pausesS[i]);
            else
                ++runs[types[i]];
        }
    }
    Habits habits{{}, medianOf(std::move(pauses))};
    const double allRuns = std::accumulate(runs.begin(), runs.end(), 0.0);
    for (std::size_t type = 0; type < runs.size(); ++type) {
        // With two or three types a name would be nearly free, and a repeat would save nothing.
        const double nameBits = std::max(std::log2(allRuns / std::max(runs[type], 1.0)), 3.0);
        const double repeatPauseS = repeatPauses[type].size() > 2 ? medianOf(std::move(repeatPauses[type])) : 0;
        habits.ofType.push_back({static_cast<float>(nameBits), std::max(repeatPauseS, habits.pauseS)});
    }
    return habits;
}

/// A repeat can be cut at any of its units. This makes every singing of a theme follow the majority.
void learnOpenings(Habits& habits, std::span<const UnitSequence> sequences, std::span<const std::vector<Index>> starts)
{
    std::vector<float> runs(habits.ofType.size()), openings(runs.size());
    for (std::size_t s = 0; s < sequences.size(); ++s) {
        for (const int type : withShortRuns(sequences[s].types, 1))
            ++runs[type];
        for (const Index start : starts[s])
            ++openings[sequences[s].types[start]];
    }
    for (std::size_t type = 0; type < runs.size(); ++type)
        habits.ofType[type].openingBits = std::clamp(std::log2((runs[type] + 1) / (openings[type] + 1)), 0.0F, 3.0F);
}

/// Whether one long run of a type gives way to another here, as between a canary's trills.
bool changesTrill(const Symbols& types, Index at)
{
    return at >= shortestTrill && at + shortestTrill <= std::ssize(types) && types[at] != types[at - 1] &&
           std::count(types.begin() + at - shortestTrill, types.begin() + at, types[at - 1]) == shortestTrill &&
           std::count(types.begin() + at, types.begin() + at + shortestTrill, types[at]) == shortestTrill;
}

std::vector<Step> stepsOf(const UnitSequence& sequence, const Habits& habits)
{
    const Symbols& types = sequence.types;
    std::vector<Step> steps;
    int run = 0;
    for (Index i = 0; i < std::ssize(types); ++i) {
        const Habit& habit = habits.ofType[types[i]];
        const bool repeats = i > 0 && types[i] == types[i - 1];
        const double usualS = repeats ? habit.repeatPauseS : habits.pauseS; // 0 where labels touch one another.
        const auto doublings =
            static_cast<float>(i > 0 && usualS > 0 ? std::log2(std::max(sequence.pausesS[i] / usualS, 0.5)) : 0);
        run = repeats && doublings < 1 ? run + 1 : 1;
        if (run > 3)
            continue;
        // Pauses inside a phrase vary, so those up to twice the usual count for less than longer ones.
        const float pauseBits = std::min(doublings, 0.5F) + 3 * std::clamp(doublings - 1, 0.0F, 2.0F);
        steps.push_back({i, types[i], repeats, repeats ? repeatBits : habit.nameBits,
                         habit.openingBits + (repeats ? cutInRunBits : 0) - pauseBits -
                             (changesTrill(types, i) ? 2 * newPhraseBits : 0)});
    }
    return steps;
}

using ByLength = std::array<float, longestPhrase + 1>;

using ByModel = Eigen::Array<float, longestPhrase, 1>;

/// bits[j][m] describes the first j steps of `ahead` as an edited copy of `model` without its first m steps. These
/// models differ only in where they begin, so they share each step's costs and are worked side by side.
std::array<ByModel, longestPhrase + 1> copyBits(std::span<const Step> model, std::span<const Step> ahead)
{
    ByLength insertBits{}, inserted{};
    for (std::size_t j = 0; j < ahead.size(); ++j) {
        insertBits[j] = j > 0 && ahead[j].repeats ? repeatBits : insertOrDropBits + ahead[j].spellBits;
        inserted[j + 1] = inserted[j] + insertBits[j];
    }
    std::array<ByModel, longestPhrase + 1> bits;
    bits.fill(ByModel::Zero());
    for (Index i = 0; i < std::ssize(model); ++i) {
        ByModel dropBits = ByModel::Constant(model[i].repeats ? repeatBits : insertOrDropBits);
        dropBits[i] = insertOrDropBits;
        for (std::size_t j = 0; j <= ahead.size(); ++j)
            bits[j][i] = inserted[j];
        ByModel diagonal = bits[0];
        bits[0] += dropBits;
        for (std::size_t j = 0; j < ahead.size(); ++j) {
            const ByModel aligned =
                diagonal + (model[i].type == ahead[j].type ? keepBits : replaceBits + ahead[j].spellBits);
            diagonal = bits[j + 1];
            bits[j + 1] = aligned.min(diagonal + dropBits).min(bits[j] + insertBits[j]);
        }
    }
    return bits;
}

std::vector<Index> cheapestCuts(std::span<const Step> steps, const Task& task)
{
    const Index count = std::ssize(steps);
    // bits[end][length] describes the steps before `end`, the last `length` of them as one phrase.
    ByLength unreached;
    unreached.fill(impossible);
    std::vector<ByLength> bits(count + 1, unreached);
    std::vector<std::array<std::uint8_t, longestPhrase + 1>> lengthBefore(count + 1);
    const auto cheapestLength = [&](Index end) { return std::ranges::min_element(bits[end]) - bits[end].begin(); };
    bits[0][0] = 0;
    for (Index start = 0; start < count; ++start) {
        if (start % 256 == 0)
            task.progress(static_cast<double>(start) / static_cast<double>(count));
        const auto ahead = steps.subspan(start, std::min<Index>(longestPhrase, count - start));
        const Index best = cheapestLength(start);
        // Floats lose small differences in a long sum, so bits count from the cheapest way to this start.
        const float origin = bits[start][best];
        for (Index end = start; end <= start + std::ssize(ahead); ++end)
            for (float& value : bits[end])
                value -= origin;
        const auto offer = [&](Index length, float total, Index before) {
            if (total += ahead[0].cutBits; total < bits[start + length][length]) {
                bits[start + length][length] = total;
                lengthBefore[start + length][length] = static_cast<std::uint8_t>(before);
            }
        };
        float spelled = newPhraseBits;
        for (Index length = 1; length <= std::ssize(ahead); ++length)
            offer(length, spelled += ahead[length - 1].spellBits, best);
        const Index longest = std::min<Index>(longestPhrase, start);
        const auto copied = copyBits(steps.subspan(start - longest, longest), ahead);
        for (Index before = 2; before <= longest; ++before)
            for (Index length = 2; length <= std::ssize(ahead); ++length)
                offer(length, bits[start][before] + copied[length][longest - before] - copyReward, before);
    }
    std::vector<Index> starts;
    for (Index end = count, length = cheapestLength(end); end > 0;) {
        const Index start = end - length;
        starts.push_back(steps[start].unit);
        length = lengthBefore[end][length];
        end = start;
    }
    std::ranges::reverse(starts);
    return starts;
}

} // namespace

std::vector<std::vector<Index>> findPhrases(std::span<const UnitSequence> sequences, const Task& task)
{
    Habits habits = habitsOf(sequences);
    std::vector<std::vector<Index>> starts(sequences.size());
    for (int pass = 0; pass < passes; ++pass) {
        if (pass > 0)
            learnOpenings(habits, sequences, starts);
        const Task part = task.part(pass / double{passes}, (pass + 1) / double{passes});
        parallelFor(std::ssize(sequences), part, [&](Index i) {
            starts[i] = cheapestCuts(stepsOf(sequences[i], habits), sequences.size() == 1 ? part : part.silent());
        });
    }
    return starts;
}

} // namespace refrain
