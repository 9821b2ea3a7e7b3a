#pragma once

#include "core/base/Matrix.h"

#include <cstdint>
#include <vector>

namespace refrain {

/// Tells whether a unit is like none that a model learned from, by the distance to its nearest neighbour among them.
struct Novelty {
    Matrix known;     ///< A sample of the training points. If there is none, nothing is novel.
    float radius = 0; ///< The distance beyond which a point is novel.

    static Novelty fit(MatrixView points, std::uint64_t seed);
    /// The points are in order of time. Strangers come in numbers, so a doubtful point is judged by its neighbours.
    std::vector<bool> areNovel(MatrixView points) const;

    void serialise(auto& a) { a("known", known, "radius", radius); }
};

} // namespace refrain
