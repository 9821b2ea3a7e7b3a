#pragma once

#include "core/pipeline/common/Context.h"
#include "core/pipeline/network/Track.h"
#include "core/triplets/SoftLabel.h"

namespace refrain {

/// The motif of the paper's CENS self-join, or the most active window of a track too short for one. Cached on disk.
/// Safe on any thread. It reports progress, but no step.
SoftLabel softLabel(const Track& track, const Context& context);

} // namespace refrain
