#pragma once

#include "widgets/timeline/LaneView.h"

namespace refrain {

/// Returns the label at this pixel or within a few pixels of it, or null.
const ProjectLabel* labelAt(const LaneView& view, QPointF pixel);
/// Returns the time at this pixel and what the lane holds there, as plain text.
QString readout(const LaneView& view, QPointF pixel, const Scene& scene);

} // namespace refrain
