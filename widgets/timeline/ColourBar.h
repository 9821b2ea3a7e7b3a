#pragma once

#include "widgets/timeline/LaneView.h"

namespace refrain {

/// The room that a colour bar needs to the right of its lane.
int colourBarWidth(const QFontMetrics& metrics);
/// Which level each colour of the lane's image stands for.
void paintColourBar(QCPPainter& painter, const LaneView& view, const LaneImage& image);

} // namespace refrain
