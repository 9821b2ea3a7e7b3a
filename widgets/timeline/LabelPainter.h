#pragma once

#include "widgets/timeline/LaneView.h"

namespace refrain {

/// Returns the height that a lane needs to show these labels' names, in as many rows as fit `room`, but at least one.
int labelLaneHeight(const Labels& labels, const QFontMetrics& metrics, int room);

/// Paints a bar for each visible label, with its name above. Names that would collide alternate in up to three rows.
void paintLabels(QCPPainter& painter, const LaneView& view, const Swatches& swatches);

} // namespace refrain
