#pragma once

#include "core/project/Project.h"

namespace refrain {

/// Puts a recording into a project, as Project::put() does. If the project read the same file with another time
/// expansion, or without its gaps, the labels move so that each stays on its sound. Returns the id.
Id putKeepingLabels(Project& project, const Recording& recording);

} // namespace refrain
