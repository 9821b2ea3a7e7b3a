#pragma once

#include "core/pipeline/species/SpeciesSettings.h"

class QWidget;

namespace refrain {

/// Empty if the user cancels.
std::optional<SpeciesSettings> askForSpeciesSettings(QWidget* parent, SpeciesSettings settings);

} // namespace refrain
