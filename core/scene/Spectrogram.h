#pragma once

#include "core/base/Samples.h"
#include "core/pipeline/Cache.h"
#include "core/scene/Lane.h"

namespace refrain {

struct SpectrogramSettings {
    int channel = 1;
    int windowSamples = 1024;
    double lowHz = 0;
    double highHz = 0;
};

/// Pictures of one recording's spectrogram at any zoom, in dB relative to a full-scale sine.
///
/// The recording is never held whole. Tiles of columns are computed as they are needed and kept in the cache;
/// at each coarser level a column is the maximum of twice as many frames. Safe on any thread.
class Spectrogram {
public:
    /// Reads nothing yet. `cache` must outlive it.
    Spectrogram(Recording recording, const SpectrogramSettings& settings, Cache& cache);

    const QByteArray& key() const { return key_; }
    void render(const Viewport& viewport, const Task& task, const PictureSink& sink) const;

private:
    using Tile = std::vector<std::uint8_t>;
    struct Source {
        Samples samples;
        float noiseDb = 0;
        float loudDb = 0;
    };

    std::shared_ptr<const Source> source(const Task& task) const;
    int levelFor(const Viewport& viewport) const;
    int hopAt(int level) const;
    Tile computeTile(const Samples& samples, int level, Index tile, const Task& task) const;
    /// One frame from the middle of each of `count` equal stretches of `range`.
    Tile sampleColumns(const Samples& samples, const TimeRange& range, Index count, const Task& task) const;
    double binAt(double hz) const { return hz * settings_.windowSamples / recording_.info.sampleRate; }

    Recording recording_;
    SpectrogramSettings settings_;
    Cache& cache_;
    Index rows_;
    QByteArray key_;
};

} // namespace refrain
