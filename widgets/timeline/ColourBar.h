#pragma once

#include "widgets/timeline/LaneView.h"

namespace refrain {

/// Returns the width that a colour bar needs to the right of its lane.
int colourBarWidth(const QFontMetrics& metrics);
/// Paints the scale that gives the level of each colour of the lane's image.
void paintColourBar(QCPPainter& painter, const LaneView& view, const LaneImage& image);

} // namespace refrain
