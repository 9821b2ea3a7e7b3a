#pragma once

#include "core/pipeline/model/Analysis.h"
#include "core/pipeline/results/Labeller.h"

namespace refrain {

constexpr auto unitsLabellerKind = "units";

/// Writes topics.csv and units.csv with a trained model.
Labeller unitsLabeller(const Analysis& trained);

} // namespace refrain
