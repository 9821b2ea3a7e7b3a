#pragma once

#include "core/base/Samples.h"
#include "core/pipeline/common/Cache.h"
#include "core/scene/data/Lane.h"
#include "core/scene/spectrogram/RecorderRun.h"

namespace refrain {

/// Returns a renderer of the waveform, minus its mean and divided by its peak. This call reads all the samples.
LaneRenderer waveformRenderer(const Samples& samples, int sampleRate, const Task& task);
/// Returns a renderer of a run's samples as they are stored. It reads only what is in view, and keeps the envelope of
/// that in `cache`, under `key`.
LaneRenderer storedWaveformRenderer(RecorderRun run, int channel, const QByteArray& key, Cache& cache);

} // namespace refrain
