#pragma once
// Themes: groups of like phrases, which a singer repeats before moving on to the next.

#include "core/base/Task.h"
#include "core/song/Similarity.h"

namespace refrain {

constexpr int noTheme = -1;

struct Phrase {
    Symbols units;
    int sequence = 0; ///< The phrases of one sequence follow one another.
};

struct Themes {
    /// Numbered in the order in which they are first sung. A phrase like no other has noTheme.
    std::vector<int> ofPhrase;
    double leastSimilarity = 0; ///< As used.
};

/// Joins groups of phrases while their mean similarity is at least `leastSimilarity`, or with 0 a value that suits
/// how exactly this song repeats itself. Time is linear in the phrases, beyond a fixed number of different ones.
Themes findThemes(std::span<const Phrase> phrases, double leastSimilarity = 0, const Task& task = {});

} // namespace refrain
