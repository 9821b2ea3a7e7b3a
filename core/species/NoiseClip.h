#pragma once

#include "core/base/Random.h"

namespace refrain {

/// Of any colour from white to brown.
Buffer<float> steadyNoiseClip(Random& random);
/// A clip of synthetic weather: coloured noise with gusts and drops. Recordings of species hold few stretches of bad
/// weather alone, and a classifier that has never met any calls it the nearest species.
Buffer<float> noiseClip(Random random);

} // namespace refrain
