#pragma once

#include "widgets/timeline/LaneView.h"

namespace refrain {

/// The height that lets a lane of these labels show their names, in no more rows than fit the room, but at least one.
int labelLaneHeight(const Labels& labels, const QFontMetrics& metrics, int room);

/// A bar for each visible label, and above it its name. Names take turns in up to three rows where they would collide.
void paintLabels(QCPPainter& painter, const LaneView& view, const Swatches& swatches);

} // namespace refrain
