#pragma once

#include "core/pipeline/song/SongStructure.h"

namespace refrain {

/// Returns a row of measurements for each type, for the weighted similarity. Each is the mean over an even sample of
/// the type's units, or NaN if none had it. It is an Error if the project has no recording at a sequence's path.
Matrix measureTypes(const SongStructure& structure, const ProjectState& project, const Task& task = {});

} // namespace refrain
