#pragma once

#include "core/scene/charts/SongCharts.h"
#include "widgets/charts/Drawing.h"

namespace refrain {

/// An arrow's width is its probability. Items are the nodes' symbols.
Drawing::Content drawingOf(const DiagramData& diagram);
/// Leaves on the left, and each branch's bootstrap support in percent. Items are the leaves.
Drawing::Content drawingOf(const DendrogramData& dendrogram);

} // namespace refrain
