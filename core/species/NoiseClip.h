#pragma once

#include "core/base/Random.h"

namespace refrain {

/// A clip of synthetic weather: coloured noise with gusts and drops. Recordings of species hold few stretches of bad
/// weather alone, and a classifier that has never met any calls it the nearest species.
Buffer<float> noiseClip(Random random);

} // namespace refrain
