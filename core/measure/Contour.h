#pragma once

#include "core/base/TimeGrid.h"

#include <optional>
#include <vector>

namespace refrain {

/// The fundamental frequency through a unit.
struct Contour {
    TimeGrid grid;
    std::vector<float> hz; ///< 0 where there is no clear pitch.

    /// Whether this frame carries on from the last, with no gap or leap.
    bool continuesAt(Index frame) const;
    /// Drops the runs of fewer than `leastFrames`, and in the others averages each frame with `reach` on each side.
    void tidy(Index leastFrames, Index reach);
};

struct ContourMeasures {
    double startHz = 0;
    double endHz = 0;
    double minHz = 0;
    double maxHz = 0;
    double meanHz = 0;
    /// Turns from rising to falling or back, with over a semitone on each side.
    int inflections = 0;
    double modulationHzPerS = 0; ///< The mean speed of change, up or down, within unbroken runs.
    double pitchedShare = 0;     ///< Of the unit's frames.
};

/// Empty where no frame has a pitch.
std::optional<ContourMeasures> measureContour(const Contour& contour);

} // namespace refrain
