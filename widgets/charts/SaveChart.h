#pragma once

#include "core/scene/ChartData.h"

namespace refrain {

/// As PDF, SVG or PNG, or its numbers as CSV, by the ending of `path`.
void saveChart(const ChartData& data, const QString& path);

} // namespace refrain
