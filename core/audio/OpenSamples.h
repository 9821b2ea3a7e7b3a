#pragma once

#include "core/audio/AudioFile.h"
#include "core/base/Samples.h"

namespace refrain {

/// One channel at `sampleRate` (0 for its own), read from disk as it is asked for.
Samples streamSamples(const SoundSource& source, int channel, int sampleRate);
/// The same, but a recording of ordinary length is decoded once, now, so that later passes are free.
Samples openSamples(const SoundSource& source, int channel, int sampleRate, const Task& task = {});

} // namespace refrain
