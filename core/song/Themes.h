#pragma once
// A theme is a group of similar phrases, which a singer repeats before moving on to the next theme.

#include "core/base/Task.h"
#include "core/song/Similarity.h"

namespace refrain {

constexpr int noTheme = -1;

/// The units of one phrase. A list of these is in the order of singing, sequence by sequence.
struct PhraseUnits {
    Symbols units; ///< Never empty.
    int sequence = 0;
};

struct Themes {
    /// The theme of each phrase, numbered in the order in which they are first sung. A phrase like no other has
    /// noTheme.
    std::vector<int> ofPhrase;
    double leastSimilarity = 0; ///< The limit that was used.
};

/// How closely each phrase repeats the one before. Units can be in some order and still make no repeated phrases.
struct Repetition {
    double neighbours = 0; ///< The median similarity of each phrase to the next.
    double chance = 0;     ///< The mean similarity of such phrases with units drawn at random from their sequence.

    bool isClear() const { return neighbours > chance + 0.15; }
};
Repetition repetitionOf(std::span<const PhraseUnits> phrases);

/// Groups phrases into themes. Groups are joined while their mean similarity is at least `leastSimilarity`; 0 chooses
/// that from how exactly the song repeats. Time is linear in the phrases, beyond a fixed number of different ones.
Themes findThemes(std::span<const PhraseUnits> phrases, double leastSimilarity = 0, const Task& task = {});

} // namespace refrain
