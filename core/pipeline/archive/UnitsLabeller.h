#pragma once

#include "core/pipeline/Analysis.h"
#include "core/pipeline/archive/Labeller.h"

namespace refrain {

constexpr auto unitsLabellerKind = "units";

/// Writes topics.csv and units.csv with a trained model.
Labeller unitsLabeller(const Analysis& trained);

} // namespace refrain
