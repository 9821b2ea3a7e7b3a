#pragma once

#include "widgets/timeline/LaneView.h"

namespace refrain {

/// Returns the width that a colour bar needs, with its numbers and unit.
int colourBarWidth(const QFontMetrics& metrics);
/// Paints the scale that gives the level of each colour of the lane's image, `indent` to its right.
void paintColourBar(QCPPainter& painter, const LaneView& view, const LaneImage& image, int indent);

} // namespace refrain
