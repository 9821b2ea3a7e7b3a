#pragma once

#include "core/pipeline/song/SongStructure.h"

namespace refrain {

/// Types x measurements, for the weighted similarity: each the mean over an even sample of that type's units, and
/// NaN where none had it. It is an Error if the project lacks one of the recordings, which are told by their paths.
Matrix measureTypes(const SongStructure& structure, const ProjectState& project, const Task& task = {});

} // namespace refrain
