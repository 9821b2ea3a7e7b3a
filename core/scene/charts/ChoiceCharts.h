#pragma once

#include "core/pipeline/topics/ModelChoice.h"
#include "core/scene/data/ChartData.h"

namespace refrain {

/// Charts the error against the vocabulary's size, with the elbow marked, as in figure 3-2 of Bergamaschi (2018).
ChartData inertiaChart(const InertiaCurve& curve);

enum class Prior { Alpha, Beta };
/// Charts a line for each number of topics, over one prior with the other held. It is half of figure 3-3 of
/// Bergamaschi (2018).
ChartData gridChart(std::span<const GridPoint> points, Prior varied, GridScore score);
/// Returns the settings behind a point of that chart.
const GridPoint& gridPointAt(std::span<const GridPoint> points, Prior varied, int series, int point);

QString gridScoreTitle(GridScore score);

} // namespace refrain
