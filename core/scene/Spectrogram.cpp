#include "core/scene/Spectrogram.h"

#include "core/audio/OpenSamples.h"
#include "core/base/Parallel.h"
#include "core/features/SpectrumKernels.h"
#include "core/features/Stft.h"
#include "core/scene/Reduce.h"

#include <QElapsedTimer>

#include <thread>

namespace refrain {
namespace {

constexpr Index tileColumns = 256;
constexpr Index overviewColumns = 16384;
constexpr int finestLevel = -4;
constexpr LevelScale decibelLevels{-150, 0.625F};

void storeDecibels(std::span<float> power, const Stft& stft, std::uint8_t* out)
{
    powerToDecibels(power, stft.fullScalePower(), 1e-20F);
    std::transform(power.begin(), power.end(), out, [](float db) { return decibelLevels.level(db); });
}

Index framesPerColumn(int level)
{
    return Index(1) << std::max(level, 0);
}

/// How far the greatest of this many cells of noise typically lies above one of them.
float poolingGainDb(double cells)
{
    return static_cast<float>(10 * std::log10(std::log2(1 / (1 - std::pow(0.5, 1 / std::max(cells, 1.0))))));
}

} // namespace

Spectrogram::Spectrogram(Recording recording, const SpectrogramSettings& settings, Cache& cache)
    : recording_(std::move(recording)), settings_(settings), cache_(cache),
      rows_(std::min<Index>(static_cast<Index>(binAt(settings.highHz)) + 2, settings.windowSamples / 2 + 1)),
      key_("spectrogram\n" + Cache::fileKey(recording_.path) +
           QString("%1 %2 %3 %4")
               .arg(settings.channel)
               .arg(settings.windowSamples)
               .arg(settings.lowHz)
               .arg(settings.highHz)
               .toLatin1())
{
}

std::shared_ptr<const Spectrogram::Source> Spectrogram::source(const Task& task) const
{
    if (auto known = cache_.find<Source>(key_))
        return known;
    auto source = std::make_shared<Source>(Source{streamSamples(recording_.path, settings_.channel, 0)});
    Tile levels = sampleColumns(source->samples, {0, recording_.info.durationS()}, 128, task);
    const Index firstRow = std::min(static_cast<Index>(std::ceil(binAt(settings_.lowHz))), rows_ - 1);
    Index cell = 0; // Digital silence and bins below the band say nothing about the noise.
    std::erase_if(levels, [&](std::uint8_t level) { return cell++ % rows_ < firstRow || level == 0; });
    std::sort(levels.begin(), levels.end());
    const auto quantile = [&](double share) {
        return levels.empty()
                   ? -100
                   : decibelLevels.value(levels[static_cast<Index>(share * static_cast<double>(levels.size()))]);
    };
    source->noiseDb = quantile(0.4);
    source->loudDb = std::max(quantile(0.999) + 3, source->noiseDb + 35);
    // It holds the file open, so it is charged enough that only a few are kept.
    cache_.keep(key_, source, Index(16) << 20);
    return source;
}

int Spectrogram::hopAt(int level) const
{
    return std::max(settings_.windowSamples / 2 >> std::max(-level, 0), 1);
}

int Spectrogram::levelFor(const Viewport& viewport) const
{
    const double samplesPerPixel = viewport.pixels().stepS * recording_.info.sampleRate;
    const double overviewSamples = static_cast<double>(recording_.info.frames) / overviewColumns;
    const int coarsest = std::max(static_cast<int>(std::ceil(std::log2(overviewSamples / hopAt(0)))), 0);
    return std::clamp(static_cast<int>(std::floor(std::log2(samplesPerPixel / hopAt(0)))), finestLevel, coarsest);
}

Spectrogram::Tile Spectrogram::computeTile(const Samples& samples, int level, Index tile, const Task& task) const
{
    const Stft stft(settings_.windowSamples, hopAt(level));
    const Index group = framesPerColumn(level), first = tile * tileColumns * group;
    const Index end = std::min(first + tileColumns * group, stft.frameCount(samples.length));
    const Index framesPerRead = std::max<Index>((1 << 19) / stft.hopSamples(), 2);
    Matrix power(tileColumns, rows_);
    for (Index begin = first; begin < end; begin += framesPerRead) {
        task.check();
        stft.visit(samples, begin, std::min(begin + framesPerRead, end), 0,
                   [&](Index frame, std::span<const float> bins) {
                       const std::span<float> column = power.row((frame - first) / group);
                       std::transform(column.begin(), column.end(), bins.begin(), column.begin(),
                                      [](float a, float b) { return std::max(a, b); });
                   });
    }
    Tile levels(power.values().size());
    storeDecibels(power.values(), stft, levels.data());
    return levels;
}

Spectrogram::Tile Spectrogram::sampleColumns(const Samples& samples, const TimeRange& range, Index count,
                                             const Task& task) const
{
    const Stft stft(settings_.windowSamples, hopAt(0));
    const TimeGrid columns{range.fromS, range.lengthS() / static_cast<double>(count)};
    Tile levels(count * rows_);
    parallelFor(count, task.silent(), [&](Index c) {
        const Index frame = stft.grid(recording_.info.sampleRate).cellAt(columns.centre(static_cast<double>(c)));
        stft.visit(samples, frame, frame + 1, 0, [&](Index, std::span<const float> bins) {
            std::vector<float> power(bins.begin(), bins.begin() + rows_);
            storeDecibels(power, stft, &levels[c * rows_]);
        });
    });
    return levels;
}

void Spectrogram::render(const Viewport& viewport, const Task& task, const PictureSink& sink) const
{
    const std::shared_ptr<const Source> sound = source(task);
    const int level = levelFor(viewport);
    const Index group = framesPerColumn(level);
    const TimeGrid grid =
        TimeGrid::centred(static_cast<double>(hopAt(level)) / recording_.info.sampleRate).grouped(group);
    const Index columnCount = chunkCount(1 + sound->samples.length / hopAt(level), group);
    const auto tileAt = [&](double timeS, Index reach) {
        return std::clamp<Index>(grid.cellAt(timeS) + reach, 0, columnCount - 1) / tileColumns;
    };
    const Index firstTile = tileAt(viewport.range.fromS, -2);
    const auto tileKey = [&](Index i) { return key_ + QString(" %1 %2").arg(level).arg(firstTile + i).toLatin1(); };

    std::vector<std::shared_ptr<const Tile>> tiles(tileAt(viewport.range.toS, 2) - firstTile + 1);
    std::vector<Index> missing;
    for (Index i = 0; i < std::ssize(tiles); ++i)
        if (!(tiles[i] = cache_.find<Tile>(tileKey(i))))
            missing.push_back(i);

    const double lowBin = binAt(settings_.lowHz), binSpan = binAt(settings_.highHz) - lowBin;
    const auto rowAt = [&](double height) { return lowBin + height * binSpan; };
    const double framesPerPixel = viewport.pixels().stepS * recording_.info.sampleRate / hopAt(0);
    const float gainDb = poolingGainDb(std::max(framesPerPixel, 1.0) * std::max(binSpan / viewport.height, 1.0));
    LaneImage image{viewport, {}, decibelLevels, sound->noiseDb + gainDb - 3, sound->loudDb + gainDb / 2};
    const auto deliver = [&] {
        drawColumns({grid, columnCount, rows_,
                     [&](Index c) {
                         const auto& tile = tiles[c / tileColumns - firstTile];
                         return tile ? tile->data() + c % tileColumns * rows_ : nullptr;
                     }},
                    rowAt, image);
        sink(image);
    };

    constexpr Index samplesWorthASketch = 1 << 25, sketchColumns = 256;
    if (std::ssize(missing) * tileColumns * group * hopAt(level) > samplesWorthASketch) {
        Tile sketch = sampleColumns(sound->samples, viewport.range, sketchColumns, task);
        for (std::uint8_t& cell : sketch)
            cell = decibelLevels.level(decibelLevels.value(cell) + gainDb);
        drawColumns({{viewport.range.fromS, viewport.range.lengthS() / sketchColumns},
                     sketchColumns,
                     rows_,
                     [&](Index c) { return &sketch[c * rows_]; }},
                    rowAt, image);
        deliver();
    }
    constexpr qint64 msBetweenPictures = 300;
    const Index batch = 2 * std::max<Index>(std::thread::hardware_concurrency(), 1);
    QElapsedTimer sincePicture;
    sincePicture.start();
    for (Index done = 0; done < std::ssize(missing); done += batch) {
        if (sincePicture.hasExpired(msBetweenPictures)) {
            deliver();
            sincePicture.start();
        }
        parallelFor(std::min(batch, std::ssize(missing) - done), [&](Index job) {
            const Index i = missing[done + job];
            if ((tiles[i] = cache_.find<Tile>(tileKey(i)))) // Another lane may have made it since.
                return;
            tiles[i] = std::make_shared<const Tile>(computeTile(sound->samples, level, firstTile + i, task));
            cache_.keep(tileKey(i), tiles[i], std::ssize(*tiles[i]));
        });
        task.progress(std::min(static_cast<double>(done + batch) / static_cast<double>(missing.size()), 1.0));
    }
    deliver();
}

} // namespace refrain
