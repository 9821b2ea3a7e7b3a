#pragma once

#include "core/pipeline/topics/ModelChoice.h"
#include "core/scene/data/ChartData.h"

namespace refrain {

/// The paper's figure 3-2, with the elbow marked.
ChartData inertiaChart(const InertiaCurve& curve);

enum class Prior { Alpha, Beta };
/// Half of the paper's figure 3-3: a line for each number of topics, over one prior with the other held.
ChartData gridChart(std::span<const GridPoint> points, Prior varied, GridScore score);
/// The settings behind a point of that chart.
const GridPoint& gridPointAt(std::span<const GridPoint> points, Prior varied, int series, int point);

QString gridScoreTitle(GridScore score);

} // namespace refrain
