#pragma once

#include <cstdint>

namespace refrain {

/// Where an anchor and its neighbour come from.
enum class TripletSource : std::int32_t {
    Motifs,       ///< A track's motif and its repeat. Every species is drawn equally often.
    ProfileIndex, ///< Every clip and its nearest neighbour: Algorithm 1 of Miyaguchi et al. (2022).
    Overlapping,  ///< Any clip and one that overlaps it.
};

constexpr int narrowWidth = 16;
constexpr int publishedWidth = 64;

struct NetworkSettings {
    int dimensions = 128;    ///< The length of an embedding: 128, 256 or 512.
    int width = narrowWidth; ///< Channels of the first stage.
    TripletSource tripletSource = TripletSource::ProfileIndex;
    int steps = 150; ///< With 0 the network stays untrained.
    int batch = 16;  ///< Pairs of an anchor and its neighbour in a step.
    bool augment = true;
    std::uint64_t seed = 1;

    void serialise(auto& a) { a(dimensions, width, tripletSource, steps, batch, augment, seed); }
    bool operator==(const NetworkSettings&) const = default;
};

} // namespace refrain
