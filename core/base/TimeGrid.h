#pragma once

#include "core/base/Matrix.h"

#include <cmath>

namespace refrain {

/// Converts between indices and times, which nothing else may do. Cell i covers [edge(i), edge(i + 1)) seconds.
struct TimeGrid {
    double startS = 0; ///< The left edge of cell 0. Negative for centred frames, whose first centre is time 0.
    double stepS = 1;

    static TimeGrid centred(double stepS) { return {-stepS / 2, stepS}; }
    double edge(double index) const { return startS + index * stepS; }
    double centre(double index) const { return edge(index + 0.5); }
    Index cellAt(double timeS) const { return static_cast<Index>(std::floor((timeS - startS) / stepS)); }
    /// Returns the grid in which each cell spans `cells` cells of this one.
    TimeGrid grouped(Index cells) const { return {startS, stepS * static_cast<double>(cells)}; }
    void serialise(auto& a) { a("start_s", startS, "step_s", stepS); }
    bool operator==(const TimeGrid&) const = default;
};

} // namespace refrain
