#pragma once

#include "core/base/Samples.h"
#include "core/pipeline/network/Track.h"

namespace refrain {

/// Reads clipSamples samples at clipSampleRate. Past its end the track starts again, so that a short one is not
/// padded with a silence that no soundscape has.
Buffer<float> readClip(const Track& track, double startS);
/// Reads a clip as readClip does, from a track that is already open at clipSampleRate.
Buffer<float> clipOf(const Samples& samples, double startS);

} // namespace refrain
