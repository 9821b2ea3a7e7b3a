#pragma once

#include "core/pipeline/common/Cache.h"
#include "core/scene/data/Lane.h"
#include "core/scene/spectrogram/RecorderRun.h"

namespace refrain {

class SpectrogramTiles;

struct SpectrogramSettings {
    int channel = 1;
    int windowSamples = 1024; ///< With 0, the window follows the band and the zoom.
    double lowHz = 0;
    double highHz = 0;
    AxisScale scale = AxisScale::Linear;
    bool denoised = false;
    WindowShape shape = WindowShape::Hann;
    std::optional<double> overlap; ///< A share of the window. If it is empty, the overlap follows the zoom.
    double offsetDb = 0;           ///< Added to levels that are not denoised, to calibrate them.

    /// Returns the window's length while `shownS` seconds are in view.
    int windowFor(int sampleRate, double shownS) const;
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
    /// Returns a key that changes only with the files and the channel.
    QByteArray soundKey() const;
    void render(const Viewport& viewport, const Task& task, const PictureSink& sink) const;

private:
    std::shared_ptr<const SpectrogramTiles> tiles_; ///< Those for a view of everything.
    RecorderRun run_;
    SpectrogramSettings settings_;
    Cache& cache_;
};

} // namespace refrain
