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

/// Renders a spectrogram at any zoom, without holding the whole sound. Levels are in dB relative to a full-scale sine
/// or, if denoised, to the noise at each frequency and time. It is thread-safe.
class Spectrogram {
public:
    /// Makes the spectrogram of a recording, without reading it yet. `cache` must outlive this object.
    Spectrogram(const Recording& recording, const SpectrogramSettings& settings, Cache& cache);
    /// Makes the spectrogram of a run, with time 0 at the start of its first file.
    Spectrogram(RecorderRun run, const SpectrogramSettings& settings, Cache& cache);

    /// Returns a key for Lane::pictureKey.
    QByteArray key() const;
    void render(const Viewport& viewport, const Task& task, const PictureSink& sink) const;

private:
    std::shared_ptr<const SpectrogramTiles> tiles_;
    SpectrogramSettings settings_;
    Cache& cache_;
};

} // namespace refrain
