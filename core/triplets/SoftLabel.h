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
    double startS = 0; ///< Of the clip to train on.
    /// Of the motif's repeat. Without a motif, half a track on, where the end leads to the start.
    double neighbourS = 0;
    bool fromMotif = false; ///< Otherwise it is the most active window.
    /// The track's consecutive clips, each with its nearest neighbour by the profile index. Never empty.
    std::vector<ClipPair> indexPairs;

    void serialise(auto& a) { a(startS, neighbourS, fromMotif, indexPairs); }
    bool operator==(const SoftLabel&) const = default;
};

} // namespace refrain
