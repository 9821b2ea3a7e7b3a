#pragma once
// The inner loop of SiMPle. Private to core/motifs.
// Window i of one series and window j of the other meet on diagonal j - i.

#include "core/base/Matrix.h"

#include <cstdint>

namespace refrain {

/// The number of diagonals in a tile is a multiple of this.
constexpr Index widestStrip = 64;

/// A series with one row per feature, so that neighbouring diagonals share a vector. It is infinite beyond its ends,
/// and so is the distance to any window that overhangs them.
struct JoinTarget {
    explicit JoinTarget(MatrixView frames);

    static constexpr Index margin = 2 * widestStrip;
    Index length;
    Matrix features;
};

/// The best match so far of each window from `first` on. Of equal distances, the earlier neighbour is the better.
struct BestMatches {
    Index first = 0;
    Buffer<float> distances;
    Buffer<std::int32_t> neighbours;
};

/// A block of the table of all pairs of windows.
struct JoinTile {
    Index firstRow = 0;
    Index endRow = 0;
    Index firstDiagonal = 0;
    Index endDiagonal = 0;
};

/// Improves `rows`, and unless it is null `columns`, with every pair of windows in the tile, on the calling thread.
/// `columns` holds every j that the tile's corners reach, even those beyond the target's ends.
void joinTile(MatrixView frames, const JoinTarget& target, Index windowFrames, JoinTile tile, BestMatches& rows,
              BestMatches* columns);

} // namespace refrain
