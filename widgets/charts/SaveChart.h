#pragma once

#include "core/scene/data/ChartData.h"
#include "core/scene/data/MatrixData.h"

class QImage;

namespace refrain {

/// Saves the picture as PDF, SVG or PNG, or its numbers as CSV, according to the extension of `path`.
void saveChart(const ChartData& data, const QString& path);
/// Returns the chart as it would be saved, for the clipboard.
QImage chartImage(const ChartData& data);
void saveChart(const MatrixData& data, const QString& path);

} // namespace refrain
