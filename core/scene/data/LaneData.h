#pragma once
// What a lane shows, already reduced to the pixels at hand. Each form carries its own place in time, so an
// old picture stays in the right place while a new one is made.

#include "core/base/TimeGrid.h"

#include <cstdint>
#include <variant>

namespace refrain {

struct TimeRange {
    double fromS = 0;
    double toS = 0;

    double lengthS() const { return toS - fromS; }
    TimeRange shifted(double byS) const { return {fromS + byS, toS + byS}; }
    /// Of no or negative length where the two do not meet.
    TimeRange within(TimeRange other) const { return {std::max(fromS, other.fromS), std::min(toS, other.toS)}; }
    bool operator==(const TimeRange&) const = default;
};

struct Viewport {
    TimeRange range;
    int width = 1; ///< In device pixels.
    int height = 1;

    TimeGrid pixels() const { return {range.fromS, range.lengthS() / width}; }
    bool operator==(const Viewport&) const = default;
};

/// Values stored as one byte each.
struct LevelScale {
    float lowest = 0;
    float step = 1;

    float value(std::uint8_t level) const { return lowest + step * static_cast<float>(level); }
    std::uint8_t level(float value) const
    {
        return static_cast<std::uint8_t>(std::clamp((value - lowest) / step + 0.5F, 0.F, 255.F));
    }
};

struct LaneImage {
    Viewport viewport;
    std::vector<std::uint8_t> levels; ///< Row by row from the top.
    LevelScale scale;
    float darkest = 0; ///< The values that take the two ends of the colour map.
    float brightest = 1;
};

/// Columns of shares that each sum to 1.
struct LaneShares {
    std::vector<double> edgesS; ///< One more than the columns.
    Matrix shares;              ///< One row per column.
};

/// The least and greatest value in each cell of the grid.
struct LaneCurve {
    TimeGrid grid;
    std::vector<float> least;
    std::vector<float> most;
};

struct LanePoints {
    double stepS = 0; ///< From one value to the next, before any were left out.
    std::vector<double> timesS;
    std::vector<float> values;
};

using LaneData = std::variant<std::monostate, LaneImage, LaneShares, LaneCurve, LanePoints>;

} // namespace refrain
