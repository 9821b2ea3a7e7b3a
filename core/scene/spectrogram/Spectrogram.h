#pragma once

#include "core/pipeline/common/Cache.h"
#include "core/scene/data/Lane.h"
#include "core/scene/spectrogram/RecorderRun.h"

namespace refrain {

class SpectrogramTiles;

struct SpectrogramSettings {
    int channel = 1;
    int windowSamples = 1024;
    double lowHz = 0;
    double highHz = 0;
    AxisScale scale = AxisScale::Linear;
    bool denoised = false;
};

/// Pictures of a spectrogram at any zoom, in dB relative to a full-scale sine, or if denoised, to the noise at each
/// frequency and time. The sound is never held whole. Safe on any thread.
class Spectrogram {
public:
    /// Reads nothing yet. `cache` must outlive it.
    Spectrogram(const Recording& recording, const SpectrogramSettings& settings, Cache& cache);
    /// Time counts from the start of the run's first file.
    Spectrogram(RecorderRun run, const SpectrogramSettings& settings, Cache& cache);

    QByteArray key() const;
    void render(const Viewport& viewport, const Task& task, const PictureSink& sink) const;

private:
    std::shared_ptr<const SpectrogramTiles> tiles_;
    SpectrogramSettings settings_;
    Cache& cache_;
};

} // namespace refrain
