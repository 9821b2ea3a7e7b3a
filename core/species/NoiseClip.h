#pragma once

#include "core/base/Random.h"

namespace refrain {

/// Returns a clip of steady noise, of a random colour from white to brown.
Buffer<float> steadyNoiseClip(Random& random);
/// Returns a clip of synthetic weather: coloured noise with gusts and drops. Recordings of species hold little bad
/// weather alone, and a classifier that has never met any calls it the nearest species.
Buffer<float> noiseClip(Random random);

} // namespace refrain
