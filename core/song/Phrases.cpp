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

/// The most units in a phrase. A run of one type counts as at most three.
constexpr int longestPhrase = 24;
constexpr int shortestTrill = 8, passes = 3;

// The costs of edits, in bits. About three units in four of a copy are unchanged, and a run often grows or shrinks.
constexpr float keepBits = 0.4F, replaceBits = 3, insertOrDropBits = 4, repeatBits = 1.5F, newPhraseBits = 4;
constexpr float cutInRunBits = 2;
/// Of two periods that fit equally well, this picks the shorter.
constexpr float copyReward = 0.5F;
constexpr float impossible = std::numeric_limits<float>::infinity();

/// A unit with what it costs to describe.
struct CostedUnit {
    Index index; ///< In the sequence.
    int type;
    bool repeats;    ///< Has the type of the unit before it.
    float spellBits; ///< The cost of naming its type.
    float cutBits;   ///< The cost of starting a phrase here.
};

/// What is usual for one type of unit.
struct TypeStatistics {
    float nameBits = 0;
    double repeatPauseS = 0; ///< The median pause within a run.
    float openingBits = 0;   ///< The cost of opening a phrase with this type.
};

struct UnitStatistics {
    std::vector<TypeStatistics> ofType;
    double pauseS = 0; ///< The median of all pauses.
};

UnitStatistics statisticsOf(std::span<const UnitSequence> sequences)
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
    UnitStatistics statistics{{}, medianOf(std::move(pauses))};
    const double allRuns = std::accumulate(runs.begin(), runs.end(), 0.0);
    for (std::size_t type = 0; type < runs.size(); ++type) {
        // With two or three types a name would be nearly free, and a repeat would save nothing.
        const double nameBits = std::max(std::log2(allRuns / std::max(runs[type], 1.0)), 3.0);
        const double repeatPauseS = repeatPauses[type].size() > 2 ? medianOf(std::move(repeatPauses[type])) : 0;
        statistics.ofType.push_back({static_cast<float>(nameBits), std::max(repeatPauseS, statistics.pauseS)});
    }
    return statistics;
}

/// Makes it cheaper to open a phrase with the types that most often do. A repeated phrase can be cut at any of its
/// units, and this makes every rendition of a theme follow the majority.
void learnOpenings(UnitStatistics& statistics, std::span<const UnitSequence> sequences,
                   std::span<const std::vector<Index>> starts)
{
    std::vector<float> runs(statistics.ofType.size()), openings(runs.size());
    for (std::size_t s = 0; s < sequences.size(); ++s) {
        for (const int type : withShortRuns(sequences[s].types, 1))
            ++runs[type];
        for (const Index start : starts[s])
            ++openings[sequences[s].types[start]];
    }
    for (std::size_t type = 0; type < runs.size(); ++type)
        statistics.ofType[type].openingBits =
            std::clamp(std::log2((runs[type] + 1) / (openings[type] + 1)), 0.0F, 3.0F);
}

/// Returns whether one long run of a type gives way to another here, as between a canary's trills.
bool changesTrill(const Symbols& types, Index at)
{
    return at >= shortestTrill && at + shortestTrill <= std::ssize(types) && types[at] != types[at - 1] &&
           std::count(types.begin() + at - shortestTrill, types.begin() + at, types[at - 1]) == shortestTrill &&
           std::count(types.begin() + at, types.begin() + at + shortestTrill, types[at]) == shortestTrill;
}

std::vector<CostedUnit> costedUnits(const UnitSequence& sequence, const UnitStatistics& statistics)
{
    const Symbols& types = sequence.types;
    std::vector<CostedUnit> units;
    int run = 0;
    for (Index i = 0; i < std::ssize(types); ++i) {
        const TypeStatistics& usual = statistics.ofType[types[i]];
        const bool repeats = i > 0 && types[i] == types[i - 1];
        const double usualS = repeats ? usual.repeatPauseS : statistics.pauseS; // 0 where labels touch one another.
        const auto doublings =
            static_cast<float>(i > 0 && usualS > 0 ? std::log2(std::max(sequence.pausesS[i] / usualS, 0.5)) : 0);
        run = repeats && doublings < 1 ? run + 1 : 1;
        if (run > 3)
            continue;
        // Pauses inside a phrase vary, so those up to twice the usual count for less than longer ones.
        const float pauseBits = std::min(doublings, 0.5F) + 3 * std::clamp(doublings - 1, 0.0F, 2.0F);
        units.push_back({i, types[i], repeats, repeats ? repeatBits : usual.nameBits,
                         usual.openingBits + (repeats ? cutInRunBits : 0) - pauseBits -
                             (changesTrill(types, i) ? 2 * newPhraseBits : 0)});
    }
    return units;
}

using ByLength = std::array<float, longestPhrase + 1>;

using ByModel = Eigen::Array<float, longestPhrase, 1>;

/// bits[j][m] describes the first j units of `ahead` as an edited copy of `model` without its first m units. These
/// models differ only in where they begin, so they share each unit's costs and are worked side by side.
std::array<ByModel, longestPhrase + 1> copyBits(std::span<const CostedUnit> model, std::span<const CostedUnit> ahead)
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

std::vector<Index> cheapestCuts(std::span<const CostedUnit> units, const Task& task)
{
    const Index count = std::ssize(units);
    // bits[end][length] describes the units before `end`, the last `length` of them as one phrase.
    ByLength unreached;
    unreached.fill(impossible);
    std::vector<ByLength> bits(count + 1, unreached);
    std::vector<std::array<std::uint8_t, longestPhrase + 1>> lengthBefore(count + 1);
    const auto cheapestLength = [&](Index end) { return std::ranges::min_element(bits[end]) - bits[end].begin(); };
    bits[0][0] = 0;
    for (Index start = 0; start < count; ++start) {
        if (start % 256 == 0)
            task.progress(static_cast<double>(start) / static_cast<double>(count));
        const auto ahead = units.subspan(start, std::min<Index>(longestPhrase, count - start));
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
        const auto copied = copyBits(units.subspan(start - longest, longest), ahead);
        for (Index before = 2; before <= longest; ++before)
            for (Index length = 2; length <= std::ssize(ahead); ++length)
                offer(length, bits[start][before] + copied[length][longest - before] - copyReward, before);
    }
    std::vector<Index> starts;
    for (Index end = count, length = cheapestLength(end); end > 0;) {
        const Index start = end - length;
        starts.push_back(units[start].index);
        length = lengthBefore[end][length];
        end = start;
    }
    std::ranges::reverse(starts);
    return starts;
}

} // namespace

std::vector<std::vector<Index>> findPhrases(std::span<const UnitSequence> sequences, const Task& task)
{
    UnitStatistics statistics = statisticsOf(sequences);
    std::vector<std::vector<Index>> starts(sequences.size());
    for (int pass = 0; pass < passes; ++pass) {
        if (pass > 0)
            learnOpenings(statistics, sequences, starts);
        const Task part = task.part(pass / double{passes}, (pass + 1) / double{passes});
        parallelFor(std::ssize(sequences), part, [&](Index i) {
            starts[i] =
                cheapestCuts(costedUnits(sequences[i], statistics), sequences.size() == 1 ? part : part.silent());
        });
    }
    return starts;
}

} // namespace refrain
