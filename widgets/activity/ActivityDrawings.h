#pragma once

#include "core/pipeline/archive/Activity.h"
#include "core/scene/data/Swatches.h"
#include "widgets/charts/Drawing.h"

namespace refrain {

/// Draws dates across and hours up. Items are indexes into Activity::hours.
Drawing::Content hoursDrawing(const std::shared_ptr<const Activity>& activity);
/// Draws a stacked bar for each month. Items are indexes into Activity::namesByMonth.
Drawing::Content monthsDrawing(const std::shared_ptr<const Activity>& activity, const Swatches& known = {});

} // namespace refrain
