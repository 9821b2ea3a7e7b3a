#pragma once

#include "core/project/ProjectState.h"

namespace refrain {

/// Finds a set by name, in any letter case unless that is ambiguous. If there is none, the Error lists the sets.
const LabelSet& labelSetNamed(const ProjectState& project, const QString& name);
/// Does the same, but an empty name means the found units, or else the first set of people's labels.
const LabelSet& unitSetNamed(const ProjectState& project, const QString& name);

} // namespace refrain
