#pragma once

#include "core/base/Samples.h"
#include "core/base/Task.h"

#include <QString>

namespace refrain {

/// One channel at `sampleRate` (0 for its own), read from disk as it is asked for.
Samples streamSamples(const QString& path, int channel, int sampleRate);
/// The same, but a recording of ordinary length is decoded once, now, so that later passes are free.
Samples openSamples(const QString& path, int channel, int sampleRate, const Task& task = {});

} // namespace refrain
