#pragma once

#include "core/pipeline/common/Cache.h"
#include "core/scene/data/LaneData.h"
#include "core/scene/spectrogram/RecorderRun.h"

#include <QByteArray>

namespace refrain {

class Task;

/// A run's spectrogram as tiles of one byte a cell, made on request and kept in the cache. At level 0 frames overlap
/// by half. Below it they overlap more, and at each level above it a column is the maximum of twice as many frames.
/// The coarsest level is small enough to keep whole, on disk too. Safe on any thread.
class SpectrogramTiles {
public:
    using LevelBlock = std::vector<std::uint8_t>; ///< Column by column, each from 0 Hz up.
    static constexpr Index tileColumns = 256;
    static constexpr LevelScale decibels{-150, 0.625F};

    /// Reads nothing yet. The rows reach at least to `highHz`.
    SpectrogramTiles(RecorderRun run, int channel, int windowSamples, double highHz, Cache& cache);

    const QByteArray& key() const { return key_; }
    Index rows() const { return rows_; }
    double rowAt(double hz) const { return hz * windowSamples_ / sampleRate_; }
    int coarsestLevel() const { return coarsestLevel_; }
    /// The coarsest level that has a column for each pixel.
    int levelFor(const Viewport& viewport) const;
    TimeGrid grid(int level) const;
    Index columnCount(int level) const;
    Index samplesPerTile(int level) const;

    /// Null where it has not been made.
    std::shared_ptr<const LevelBlock> find(int level, Index tile) const;
    /// Null if another thread is making it.
    std::shared_ptr<const LevelBlock> make(int level, Index tile, const Task& task) const;
    /// Move the coarsest level of a long run between memory and disk.
    void loadCoarsest() const;
    void saveCoarsestIfWhole() const;

    /// One frame at each of `count` even steps across `range`.
    LevelBlock sketch(TimeRange range, Index count, const Task& task) const;
    /// Frames spread evenly over the sound in `range`, from which to judge its levels. None if it lies in a gap.
    LevelBlock survey(TimeRange range, const Task& task) const;
    /// The survey of the whole run.
    std::shared_ptr<const LevelBlock> wholeSurvey(const Task& task) const;

private:
    struct Source;
    std::shared_ptr<const Source> source() const;
    int hopAt(int level) const;
    QByteArray tileKey(int level, Index tile) const;
    LevelBlock compute(const Samples& samples, int level, Index tile, const Task& task) const;
    LevelBlock framesAt(const std::vector<double>& timesS, const Task& task) const;

    RecorderRun run_;
    int channel_;
    int windowSamples_;
    int sampleRate_;
    Index sampleCount_;
    Index rows_;
    int coarsestLevel_;
    QByteArray key_;
    Cache& cache_;
};

} // namespace refrain
