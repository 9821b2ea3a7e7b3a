#pragma once
// Reduces data to the resolution of a viewport. Cells that share a pixel are pooled, never skipped, so that a short
// call stays visible when zoomed out.

#include "core/scene/data/LaneData.h"

#include <functional>

namespace refrain {

/// Columns of levels on a time grid, each from the lowest row up.
struct LevelColumns {
    TimeGrid grid;
    Index count = 0;
    Index rows = 0;
    std::function<const std::uint8_t*(Index)> column; ///< Returns a column, or null if it is not ready.
    /// An optional function that changes each column of pixels after pooling in time.
    std::function<void(double timeS, std::span<std::uint8_t>)> adjust;
};

/// Draws the known columns into `image`, and leaves its other pixels as they are. `rowAt` maps a height in the
/// image, from 0 at the bottom to 1 at the top, to a fractional row. If the image tells what is unrecorded, those are
/// the columns whose levels are all 0.
void drawColumns(const LevelColumns& columns, const std::function<double(double)>& rowAt, LaneImage& image);

/// Returns the rows of `shares` as bars, averaging the rows that share a pixel. A model gives every topic a trace in
/// every row, so shares under 2% are dropped and the rest are rescaled.
LaneBars reduceShares(MatrixView shares, const TimeGrid& grid, double durationS, const Viewport& viewport);
/// Concatenates one or more `parts`, which are in order of time, with an empty bar between each pair.
LaneBars joinShares(const std::vector<LaneBars>& parts);
/// Returns the visible part of a curve, with its minimum and maximum over about each pixel.
LaneCurve reduceCurve(std::span<const float> least, std::span<const float> most, const TimeGrid& grid,
                      const Viewport& viewport);
/// Returns the visible points, thinned to one per square of a few pixels. `values` must lie in [0, valueCount).
LanePoints reducePoints(std::span<const std::int32_t> values, Index valueCount, const TimeGrid& grid,
                        const Viewport& viewport);

/// Returns the picture moved later by `byS`.
LaneData shiftedPicture(LaneData picture, double byS);

} // namespace refrain
