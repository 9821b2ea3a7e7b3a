#pragma once

#include "core/scene/data/ChartData.h"
#include "core/scene/data/MatrixData.h"

class QImage;

namespace refrain {

/// As PDF, SVG or PNG, or its numbers as CSV, by the ending of `path`.
void saveChart(const ChartData& data, const QString& path);
/// As it would be saved, for the clipboard.
QImage chartImage(const ChartData& data);
void saveChart(const MatrixData& data, const QString& path);

} // namespace refrain
