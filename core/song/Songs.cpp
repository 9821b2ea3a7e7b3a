#include "core/song/Songs.h"

#include <cmath>
#include <map>
#include <set>

namespace refrain {
namespace {

constexpr std::size_t fewestThemesInSong = 3;
/// The mean similarity of each song's themes to those of the song before, below which there is no cycle.
constexpr double leastRegularity = 0.25;

/// Where a singer takes up a theme.
struct ThemeStart {
    Index phrase;
    int theme;
    double pauseS;
};
using ThemeStarts = std::vector<ThemeStart>;

/// The cuts that one opening theme makes.
struct Cycle {
    std::vector<Index> cuts;
    std::vector<std::size_t> sequences; ///< The sequences that this opening applies to.
    double similarity = 0;              ///< Summed over the cuts.
    double logPauses = 0;
    double openings = 0; ///< How many sequences start with it.
    bool goesRound = false;

    /// Any theme of a cycle cuts it about as well. The pause before it, and starting with it, decide between them.
    double merit() const
    {
        const auto count = static_cast<double>(cuts.size());
        if (!goesRound || similarity < leastRegularity * count)
            return 0;
        return similarity * std::exp(logPauses / count / 4) *
               (1 + openings / static_cast<double>(sequences.size() + 2));
    }
};

void cutSequence(const ThemeStarts& starts, int opening, Cycle& cycle)
{
    std::vector<Symbols> songs(1);
    std::set<int> sung;
    cycle.openings += starts.front().theme == opening ? 1 : 0;
    for (const ThemeStart& start : starts) {
        // A brief step away from the opening theme is no song, but a recording may begin anywhere in one.
        const bool cameRound = sung.contains(opening) && sung.size() >= fewestThemesInSong;
        if (start.theme == opening && (cameRound || (!sung.empty() && !sung.contains(opening)))) {
            cycle.cuts.push_back(start.phrase);
            cycle.logPauses += std::log(std::max(start.pauseS, 1e-3));
            cycle.goesRound |= cameRound;
            songs.emplace_back();
            sung.clear();
        }
        songs.back().push_back(start.theme);
        sung.insert(start.theme);
    }
    for (std::size_t s = 1; s < songs.size(); ++s)
        cycle.similarity += levenshteinSimilarity(songs[s - 1], songs[s]);
}

/// Returns the cycle of the best opening theme. Populations sing different themes, so it may cover only some sequences.
Cycle bestCycle(std::span<const ThemeStarts> sequences)
{
    std::map<int, Cycle> cycles;
    for (std::size_t s = 0; s < sequences.size(); ++s) {
        std::map<int, int> counts;
        int most = 0;
        for (const ThemeStart& start : sequences[s])
            most = std::max(most, ++counts[start.theme]);
        for (const auto& [theme, count] : counts) {
            if (3 * count >= most) {
                cutSequence(sequences[s], theme, cycles[theme]);
                cycles[theme].sequences.push_back(s);
            }
        }
    }
    Cycle best;
    for (const auto& [theme, cycle] : cycles)
        if (cycle.merit() > best.merit())
            best = cycle;
    return best;
}

} // namespace

std::vector<int> findSongs(std::span<const ThemedPhrase> phrases)
{
    std::vector<ThemeStarts> sequences;
    std::vector<int> songs(phrases.size()); // At first 1 where a song starts.
    for (Index i = 0; i < std::ssize(phrases); ++i) {
        if (i == 0 || phrases[i].sequence != phrases[i - 1].sequence) {
            sequences.emplace_back();
            songs[i] = 1;
        }
        ThemeStarts& starts = sequences.back();
        if (const int theme = phrases[i].theme; theme != noTheme && (starts.empty() || starts.back().theme != theme))
            starts.push_back({i, theme, phrases[i].pauseS});
    }
    for (Cycle cycle = bestCycle(sequences); cycle.goesRound; cycle = bestCycle(sequences)) {
        for (const Index cut : cycle.cuts)
            songs[cut] = 1;
        for (const std::size_t done : cycle.sequences)
            sequences[done].clear();
    }
    for (int song = -1; int& number : songs)
        number = song += number;
    return songs;
}

} // namespace refrain
