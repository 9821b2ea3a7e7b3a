#pragma once

#include <vector>

namespace refrain {

/// The starts of two clips of one track that should sound alike.
struct ClipPair {
    double anchorS = 0;
    double neighbourS = 0;

    void serialise(auto& a) { a(anchorS, neighbourS); }
    bool operator==(const ClipPair&) const = default;
};

/// Where in a weakly labelled track its species is taken to call.
struct SoftLabel {
    double startS = 0; ///< The start of the clip to train on.
    /// The start of the motif's repeat. Without a motif it lies half a track later, wrapping round at the end.
    double neighbourS = 0;
    bool fromMotif = false; ///< False if the clip is the most active window instead.
    /// The track's consecutive clips, each with its nearest neighbour by the profile index. Never empty.
    std::vector<ClipPair> indexPairs;

    void serialise(auto& a) { a(startS, neighbourS, fromMotif, indexPairs); }
    bool operator==(const SoftLabel&) const = default;
};

} // namespace refrain
