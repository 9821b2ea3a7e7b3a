#pragma once

#include "core/base/Matrix.h"

#include <cstdint>

namespace refrain {

/// The indices of three of a batch's clips.
struct Triplet {
    std::int64_t anchor = 0;
    std::int64_t neighbour = 0;
    std::int64_t distant = 0;

    void serialise(auto& a) { a(anchor, neighbour, distant); }
    bool operator==(const Triplet&) const = default;
};

struct TripletBatch {
    Matrix images; ///< The values of one networkImage a row.
    std::vector<Triplet> triplets;

    void serialise(auto& a) { a(images, triplets); }
};

} // namespace refrain
