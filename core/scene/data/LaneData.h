#pragma once
// The pictures that a lane can show, reduced to the resolution of a viewport. Each carries its own times, so an old
// picture stays aligned while a new one is rendered.

#include "core/base/TimeGrid.h"

#include <cstdint>
#include <variant>

namespace refrain {

struct TimeRange {
    double fromS = 0;
    double toS = 0;

    double lengthS() const { return toS - fromS; }
    TimeRange shifted(double byS) const { return {fromS + byS, toS + byS}; }
    /// Returns the intersection, whose length is zero or negative if the ranges do not overlap.
    TimeRange within(TimeRange other) const { return {std::max(fromS, other.fromS), std::min(toS, other.toS)}; }
    bool operator==(const TimeRange&) const = default;
};

/// A time range and the size, in device pixels, at which it is drawn.
struct Viewport {
    TimeRange range;
    int width = 1;
    int height = 1;
    double shownS = 0; ///< The length that is in view, if `range` has margins beyond it.

    TimeGrid pixels() const { return {range.fromS, range.lengthS() / width}; }
    bool operator==(const Viewport&) const = default;
};

/// Converts between values and the one-byte levels that store them.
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
    std::vector<std::uint8_t> levels; ///< The pixels, row by row from the top.
    LevelScale scale;
    float darkest = 0; ///< The values at the two ends of the colour map.
    float brightest = 1;
    /// For each column of pixels, whether nothing was recorded there. It is empty if the picture does not tell.
    std::vector<std::uint8_t> unrecorded;
};

/// Stacked bars, each of whose shares sum to 1.
struct LaneBars {
    std::vector<double> edgesS; ///< The bars' edges, one more than there are bars.
    Matrix shares;              ///< One row per bar.
};

/// The minimum and maximum of a curve in each cell of a grid.
struct LaneCurve {
    TimeGrid grid;
    std::vector<float> least;
    std::vector<float> most;
};

struct LanePoints {
    double stepS = 0; ///< The time between values before they were thinned.
    std::vector<double> timesS;
    std::vector<float> values;
};

using LaneData = std::variant<std::monostate, LaneImage, LaneBars, LaneCurve, LanePoints>;

} // namespace refrain
