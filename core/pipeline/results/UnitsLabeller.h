#pragma once

#include "core/pipeline/model/Analysis.h"
#include "core/pipeline/results/Labeller.h"

namespace refrain {

constexpr auto unitsLabellerKind = "units";

/// Returns the labeller that writes topics.csv and units.csv with a trained model.
Labeller unitsLabeller(const Analysis& trained);

} // namespace refrain
