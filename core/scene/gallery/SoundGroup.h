#pragma once

#include "core/pipeline/motifs/ExampleSearch.h"
#include "core/scene/gallery/Thumbnail.h"

namespace refrain {

constexpr float noSimilarity = -1;

/// Stretches that belong together: a motif's occurrences, a discord and its neighbour, or the results of a search.
struct SoundGroup {
    QString name;
    Swatch swatch;
    std::vector<SearchMatch> sounds;
    QStringList captions; ///< For the first few. The others show their time.
    Index ownCount = 0;   ///< Those after so many are only there for comparison.

    bool operator==(const SoundGroup&) const = default;
};

/// With its time and its similarity.
Tile soundTile(const SearchMatch& sound);
/// A sound that the active set of labels already has takes that label's name and colour. Sounds from
/// several recordings are tagged with theirs.
std::vector<Tile> soundTiles(const SoundGroup& group, const ProjectState& project, const Swatches& swatches);

} // namespace refrain
