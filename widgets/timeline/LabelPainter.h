#pragma once

#include "widgets/timeline/LaneView.h"

namespace refrain {

/// Returns the height that a lane needs to show its labels' names, in up to `mostRows` rows.
int labelLaneHeight(const LabelIndex& labels, const QFontMetrics& metrics, int mostRows);
/// Returns the top and bottom of the bar of one of a lane's labels. Labels that overlap in time lie above each other.
std::pair<double, double> barOf(const LaneView& view, const ProjectLabel& label);

/// Paints a bar for each visible label, with its name above. Names that would collide alternate in up to three rows.
void paintLabels(QCPPainter& painter, const LaneView& view, const Swatches& swatches);

} // namespace refrain
