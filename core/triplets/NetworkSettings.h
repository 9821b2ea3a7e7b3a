#pragma once

#include <cstdint>

namespace refrain {

/// Where an anchor and its neighbour come from.
enum class TripletSource : std::int32_t {
    Motifs,       ///< A track's motif and its repeat. Every species is drawn equally often.
    ProfileIndex, ///< Every clip of every track and its nearest neighbour: the paper's Algorithm 1.
    Overlapping,  ///< Any clip and one that overlaps it.
};

constexpr int narrowWidth = 16;
constexpr int paperWidth = 64;

struct NetworkSettings {
    int dimensions = 128;    ///< The paper's z: 128, 256 or 512.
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
