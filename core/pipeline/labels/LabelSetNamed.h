#pragma once

#include "core/project/ProjectState.h"

namespace refrain {

/// The set of this name, in any letter case unless that leaves a choice. Otherwise an Error that lists the sets.
const LabelSet& labelSetNamed(const ProjectState& project, const QString& name);
/// The same, but with no name the found units, or else the first set of people's labels.
const LabelSet& unitSetNamed(const ProjectState& project, const QString& name);

} // namespace refrain
