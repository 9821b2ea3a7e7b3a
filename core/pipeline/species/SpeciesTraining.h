#pragma once

#include "core/pipeline/species/Learning.h"
#include "core/pipeline/species/SpeciesModel.h"

namespace refrain {

struct TrainedSpecies {
    SpeciesModel model;
    Matrix features; ///< A row for every window of the set.
};

/// Trains a model on every track. The thresholds come from classifiers that did not see the windows they scored.
TrainedSpecies trainSpecies(const TrainingSet& set, const TrainingOptions& options, const Context& context);

} // namespace refrain
