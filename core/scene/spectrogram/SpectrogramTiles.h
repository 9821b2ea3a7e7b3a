#pragma once

#include "core/pipeline/common/Cache.h"
#include "core/scene/data/LaneData.h"
#include "core/scene/data/Look.h"
#include "core/scene/spectrogram/RecorderRun.h"

#include <QByteArray>

namespace refrain {

class Stft;
class Task;

/// A run's spectrogram as a pyramid of tiles with one byte per cell, which are made on request and cached. At zoom
/// level 0, frames overlap as asked, or else by half, and then each level below halves the hop, and each level above
/// takes the maximum over twice as many frames. The coarsest level is small enough to keep whole, on disk too. It is
/// thread-safe.
class SpectrogramTiles {
public:
    using LevelBlock = std::vector<std::uint8_t>; ///< Cells on the `decibels` scale, by column, from 0 Hz up.
    static constexpr Index tileColumns = 256;
    static constexpr LevelScale decibels{-150, 0.625F};

    /// Makes a pyramid whose rows reach at least to `highHz`, without reading any sound yet. `overlap` is a
    /// share of the window, which is padded to a power of two.
    SpectrogramTiles(RecorderRun run, int channel, int windowSamples, double highHz, Cache& cache,
                     WindowShape shape = WindowShape::Hann, std::optional<double> overlap = {});

    const QByteArray& key() const { return key_; }
    /// Returns the part of key() that identifies the files and the channel.
    const QByteArray& soundKey() const { return soundKey_; }
    Index rows() const { return rows_; }
    double rowAt(double hz) const { return hz * fftSamples_ / sampleRate_; }
    int coarsestLevel() const { return coarsestLevel_; }
    /// Returns the coarsest zoom level that has a column for each pixel, or the finest if none has.
    int levelFor(const Viewport& viewport) const;
    TimeGrid grid(int level) const;
    Index columnCount(int level) const;
    Index samplesPerTile(int level) const;

    /// Returns a cached tile, or null if it is not in the cache.
    std::shared_ptr<const LevelBlock> find(int level, Index tile) const;
    /// Returns a tile, computing it if necessary, or null if another thread is making it.
    std::shared_ptr<const LevelBlock> make(int level, Index tile, const Task& task) const;
    /// Loads the coarsest level of a long run from the disk cache, if it is there.
    void loadCoarsest() const;
    /// Saves the coarsest level of a long run to the disk cache, if all its tiles are in memory.
    void saveCoarsestIfWhole() const;

    /// Returns a quick preview of `range`: one frame at each of `count` even steps.
    LevelBlock preview(TimeRange range, Index count, const Task& task) const;
    /// Returns frames spread evenly over the sound in `range`, for estimating its levels. A gap between files has none.
    LevelBlock survey(TimeRange range, const Task& task) const;
    /// Returns the survey() of the whole run, which is cached.
    std::shared_ptr<const LevelBlock> wholeSurvey(const Task& task) const;

private:
    struct Source;
    std::shared_ptr<const Source> source() const;
    int hopAt(int level) const;
    Stft stftAt(int level) const;
    void storeDecibels(std::span<float> power, std::uint8_t* out) const;
    QByteArray tileKey(int level, Index tile) const;
    LevelBlock compute(const Samples& samples, int level, Index tile, const Task& task) const;
    LevelBlock framesAt(const std::vector<double>& timesS, const Task& task) const;

    RecorderRun run_;
    int channel_;
    Buffer<float> window_;
    int fftSamples_;
    int hopSamples_;
    int finestLevel_;
    float fullScalePower_;
    int sampleRate_;
    Index sampleCount_;
    Index rows_;
    int coarsestLevel_;
    QByteArray soundKey_;
    QByteArray key_;
    Cache& cache_;
};

} // namespace refrain
