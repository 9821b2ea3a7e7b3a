#pragma once

#include "core/base/TimeGrid.h"

#include <optional>
#include <vector>

namespace refrain {

/// The fundamental frequency of a unit over time.
struct Contour {
    TimeGrid grid;
    std::vector<float> hz; ///< One value per frame, which is 0 where there is no clear pitch.

    /// Returns whether this frame and the previous one both have a pitch, less than three semitones apart.
    bool continuesAt(Index frame) const;
    /// Clears the continuous runs of fewer than `minFrames` frames, and smooths the others with a moving average of
    /// `reach` frames on each side.
    void smoothRuns(Index minFrames, Index reach);
};

struct ContourMeasures {
    double startHz = 0;
    double endHz = 0;
    double minHz = 0;
    double maxHz = 0;
    double meanHz = 0;
    /// The number of turns between rising and falling, with over a semitone of change on each side.
    int inflections = 0;
    double modulationHzPerS = 0; ///< The mean absolute slope within continuous runs.
    double pitchedShare = 0;     ///< The fraction of frames that have a pitch.
};

/// Measures a contour, or returns nothing if no frame has a pitch.
std::optional<ContourMeasures> measureContour(const Contour& contour);

} // namespace refrain
