#pragma once

#include "core/scene/charts/SongCharts.h"

namespace refrain {

/// Writes every table and figure into `folder`. `comparison` and `swatches` may be null, and `extension` is pdf, svg or
/// png. Returns notes on what was left out.
QStringList saveSongFiles(const QString& folder, const QString& extension, const SongReport& report,
                          const SongComparison* comparison, const Swatches* swatches);

} // namespace refrain
