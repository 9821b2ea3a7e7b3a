#pragma once

#include "core/pipeline/species/SpeciesEvaluation.h"
#include "core/pipeline/species/SpeciesMap.h"
#include "core/scene/data/ChartData.h"
#include "core/scene/data/MatrixData.h"

namespace refrain {

/// Returns a scatter plot that has a series per species, with its points in the map's order.
ChartData speciesMapChart(const SpeciesMap& map, SpeciesMap::Method method);
const SpeciesMap::Point& speciesMapPoint(const SpeciesMap& map, int series, int point);

MatrixData confusionTable(const SpeciesEvaluation& evaluation);
/// Returns the confusion matrix with numbers for the columns, which take far less room than names.
MatrixData numberedConfusionTable(const SpeciesEvaluation& evaluation);
/// Returns the curve of the loss at each step. A long run is drawn as means of consecutive steps.
ChartData lossChart(std::span<const double> losses);

} // namespace refrain
