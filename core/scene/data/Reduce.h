#pragma once
// From cells to pixels. Where a pixel covers many cells they are pooled, never skipped, so that a short call
// stays visible when zoomed out.

#include "core/scene/data/LaneData.h"

#include <functional>

namespace refrain {

/// Columns of levels on a time grid, each from the lowest row up.
struct LevelColumns {
    TimeGrid grid;
    Index count = 0;
    Index rows = 0;
    std::function<const std::uint8_t*(Index)> column; ///< Null where that column is not known yet.
    /// If given, it may change each pixel's column once that has been pooled in time.
    std::function<void(double timeS, std::span<std::uint8_t>)> adjust;
};

/// Draws the known columns into `image`, and leaves its other pixels as they are. `rowAt` maps a height in the
/// image, from 0 at the bottom to 1 at the top, to a fractional row.
void drawColumns(const LevelColumns& columns, const std::function<double(double)>& rowAt, LaneImage& image);

/// Rows of `shares` as they are where they are wider than a pixel, and otherwise their means. A model gives
/// every topic a trace in every row, so shares under 2% of a row are left out and the rest scaled to fill it.
LaneShares reduceShares(MatrixView shares, const TimeGrid& grid, double durationS, const Viewport& viewport);
/// The columns of `parts`, which are in order of time and at least one, with an empty column between each two.
LaneShares joinShares(const std::vector<LaneShares>& parts);
LaneCurve reduceCurve(std::span<const float> least, std::span<const float> most, const TimeGrid& grid,
                      const Viewport& viewport);
/// At most one point per square of a few pixels. `values` lie in [0, valueCount).
LanePoints reducePoints(std::span<const std::int32_t> values, Index valueCount, const TimeGrid& grid,
                        const Viewport& viewport);

/// The same picture, later by `byS`.
LaneData shiftedPicture(LaneData picture, double byS);

} // namespace refrain
