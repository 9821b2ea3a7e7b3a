#pragma once

#include "core/scene/data/Swatches.h"

#include <QStringList>

namespace refrain {

/// Gives each name in an archive's results a colour. The project's `known` colours are used if they cover every name.
std::vector<LegendEntry> activityLegend(const QStringList& names, const Swatches& known);

} // namespace refrain
