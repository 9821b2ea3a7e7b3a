#pragma once

#include "core/audio/ReadingOptions.h"
#include "core/project/ProjectState.h"

class QWidget;

namespace refrain {

/// Asks for the time expansion and the clock of one or more recordings. Returns what the user changed.
std::optional<ReadingOptions> askReadingOptions(QWidget* parent, const std::vector<Recording>& recordings);

} // namespace refrain
