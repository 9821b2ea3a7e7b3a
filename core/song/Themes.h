#pragma once
// Themes: groups of like phrases, which a singer repeats before moving on to the next.

#include "core/base/Task.h"
#include "core/song/Similarity.h"

namespace refrain {

constexpr int noTheme = -1;

struct Phrase {
    Symbols units;    ///< At least one.
    int sequence = 0; ///< The phrases of one sequence follow one another.
};

struct Themes {
    /// Numbered in the order in which they are first sung. A phrase like no other has noTheme.
    std::vector<int> ofPhrase;
    double leastSimilarity = 0; ///< As used.
};

/// Any sequence can be cut up and grouped. This tells whether its phrases really repeat.
struct Repetition {
    double neighbours = 0; ///< The median similarity of each phrase to the next.
    double chance = 0;     ///< The mean similarity of such phrases with their units dealt at random.

    bool isClear() const { return neighbours > chance + 0.15; }
};
Repetition repetitionOf(std::span<const Phrase> phrases);

/// Joins groups of phrases while their mean similarity is at least `leastSimilarity`, or with 0 a value that suits
/// how exactly this song repeats itself. Time is linear in the phrases, beyond a fixed number of different ones.
Themes findThemes(std::span<const Phrase> phrases, double leastSimilarity = 0, const Task& task = {});

} // namespace refrain
