#pragma once

#include "core/pipeline/common/Context.h"
#include "core/pipeline/network/Track.h"
#include "core/triplets/SoftLabel.h"

namespace refrain {

/// Finds the motif of a track's CENS self-join, as Miyaguchi et al. (2022) do, or the most active window of a track
/// too short for one. The result is cached on disk. It is safe on any thread, and reports progress but no step.
SoftLabel softLabel(const Track& track, const Context& context);

} // namespace refrain
