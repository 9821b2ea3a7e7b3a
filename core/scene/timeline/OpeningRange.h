#pragma once

#include "core/scene/data/Lane.h"

namespace refrain {

/// Returns the stretch that a recording first shows: one in which units can be told apart, from its first label if it
/// has any. A short recording is shown whole.
TimeRange openingRange(const Scene& scene, const Parameters& fitted);

} // namespace refrain
