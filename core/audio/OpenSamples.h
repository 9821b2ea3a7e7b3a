#pragma once

#include "core/audio/AudioFile.h"
#include "core/base/Samples.h"

namespace refrain {

/// Opens one channel at `sampleRate` (0 for its own), read from disk as it is asked for.
Samples streamSamples(const SoundSource& source, int channel, int sampleRate);
/// Does the same, but decodes a recording of ordinary length at once, so that later passes cost nothing.
Samples openSamples(const SoundSource& source, int channel, int sampleRate, const Task& task = {});

} // namespace refrain
