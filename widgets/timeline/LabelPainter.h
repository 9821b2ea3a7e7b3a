#pragma once

#include "widgets/timeline/LaneView.h"

namespace refrain {

/// The height that lets a lane of these labels show their names.
int labelLaneHeight(const Labels& labels, const QFontMetrics& metrics);

/// A bar for each visible label, and above it its name. Names take turns in up to three rows where they would collide.
void paintLabels(QCPPainter& painter, const LaneView& view, const Swatches& swatches);

} // namespace refrain
