#pragma once

#include "core/pipeline/species/SpeciesSettings.h"

class QWidget;

namespace refrain {

/// Lets the user change the settings in a dialog. Returns nothing if they cancel.
std::optional<SpeciesSettings> askForSpeciesSettings(QWidget* parent, SpeciesSettings settings);

} // namespace refrain
