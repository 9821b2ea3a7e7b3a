#pragma once
// A song is one pass through a singer's themes.

#include "core/song/Themes.h"

namespace refrain {

struct ThemedPhrase {
    int theme = noTheme;
    int sequence = 0;
    double pauseS = 0; ///< The pause before the phrase, or 0 if it is not known.
};

/// Returns each phrase's song, numbered from 0. A song starts with each sequence, and where the singer comes back to
/// the opening theme. Where themes do not go round in a cycle, each sequence is one song, or bout.
std::vector<int> findSongs(std::span<const ThemedPhrase> phrases);

} // namespace refrain
