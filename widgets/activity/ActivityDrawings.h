#pragma once

#include "core/scene/charts/Activity.h"
#include "widgets/charts/Drawing.h"

namespace refrain {

/// Dates across and hours up. Items are places in Activity::hours.
Drawing::Content hoursDrawing(const std::shared_ptr<const Activity>& activity);
/// A stacked bar for each month. Items are places in Activity::namesByMonth.
Drawing::Content monthsDrawing(const std::shared_ptr<const Activity>& activity);

} // namespace refrain
