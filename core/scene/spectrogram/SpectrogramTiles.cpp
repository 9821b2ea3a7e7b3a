#include "core/scene/spectrogram/SpectrogramTiles.h"

#include "core/base/Parallel.h"
#include "core/features/SpectrumKernels.h"
#include "core/features/Stft.h"

#include <QCryptographicHash>
#include <QScopeGuard>

#include <numbers>
#include <numeric>
#include <set>

namespace refrain {
namespace {

constexpr int finestLevel = -4;
constexpr Index coarsestLevelBytes = Index(16) << 20;
constexpr Index samplesWorthSaving = Index(1) << 26;
constexpr Index surveyFrames = 128;

/// Returns a periodic window that is a sum of cosines.
Buffer<float> windowOfShape(WindowShape shape, int samples)
{
    static constexpr std::array<std::array<double, 4>, 5> terms = {
        {{0.5, -0.5}, {0.54, -0.46}, {0.42, -0.5, 0.08}, {0.35875, -0.48829, 0.14128, -0.01168}, {1}}};
    Buffer<float> window(samples);
    for (int i = 0; i < samples; ++i) {
        const auto& [a0, a1, a2, a3] = terms[static_cast<int>(shape)];
        const double c = std::cos(2 * std::numbers::pi * i / samples);
        window[i] = static_cast<float>(a0 + a1 * c + a2 * (2 * c * c - 1) + a3 * (4 * c * c - 3) * c);
    }
    return window;
}

Index framesPerColumn(int level)
{
    return Index(1) << std::max(level, 0);
}

} // namespace

struct SpectrogramTiles::Source {
    Samples samples;
    mutable std::mutex mutex;
    mutable std::set<std::pair<int, Index>> underWay; ///< The tiles being made, which two lanes may both want.
};

SpectrogramTiles::SpectrogramTiles(RecorderRun run, int channel, int windowSamples, double highHz, Cache& cache,
                                   WindowShape shape, std::optional<double> overlap)
    : run_(std::move(run)), channel_(channel), window_(windowOfShape(shape, windowSamples)),
      fftSamples_(static_cast<int>(std::bit_ceil(window_.size()))),
      hopSamples_(std::max(qRound(windowSamples * (1 - overlap.value_or(0.5))), 1)),
      finestLevel_(overlap ? 0 : finestLevel),
      fullScalePower_(static_cast<float>(std::pow(std::accumulate(window_.begin(), window_.end(), 0.0) / 2, 2))),
      sampleRate_(run_.front().recording.info.sampleRate), sampleCount_(std::llround(run_.back().endS() * sampleRate_)),
      cache_(cache)
{
    // Keep more rows than were asked for, so that zooming in frequency seldom needs new tiles.
    const auto rowsWanted = std::bit_ceil(std::max<std::uint64_t>(std::llround(std::ceil(rowAt(highHz))), 256));
    rows_ = std::min<Index>(static_cast<Index>(rowsWanted), fftSamples_ / 2) + 1;
    const Index columns = std::max<Index>(coarsestLevelBytes / rows_, 4096);
    coarsestLevel_ = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(sampleCount_ / hopAt(0) / columns)));

    QCryptographicHash files(QCryptographicHash::Sha1);
    for (const RunFile& file : run_)
        files.addData(Cache::fileKey(file.recording.sound()) + QByteArray::number(file.startS, 'f', 3));
    soundKey_ = files.result().toHex() + ' ' + QByteArray::number(channel);
    key_ =
        "spectrogram " + soundKey_ +
        QString(" %1 %2 %3 %4").arg(windowSamples).arg(rows_).arg(static_cast<int>(shape)).arg(hopSamples_).toLatin1();
}

std::shared_ptr<const SpectrogramTiles::Source> SpectrogramTiles::source() const
{
    if (auto known = cache_.find<Source>(key_))
        return known;
    const auto fresh = std::make_shared<Source>();
    fresh->samples = runSamples(run_, channel_);
    // A source holds its file open, so it is given a cost high enough that the cache keeps only a few.
    cache_.keep(key_, fresh, Index(16) << 20);
    return fresh;
}

int SpectrogramTiles::hopAt(int level) const
{
    return std::max(hopSamples_ >> std::max(-level, 0), 1);
}

Stft SpectrogramTiles::stftAt(int level) const
{
    return {window_, hopAt(level), fftSamples_};
}

void SpectrogramTiles::storeDecibels(std::span<float> power, std::uint8_t* out) const
{
    powerToDecibels(power, fullScalePower_, 1e-20F);
    std::transform(power.begin(), power.end(), out, [](float db) { return decibels.level(db); });
}

int SpectrogramTiles::levelFor(const Viewport& viewport) const
{
    const double framesPerPixel = viewport.pixels().stepS / grid(0).stepS;
    return std::clamp(static_cast<int>(std::floor(std::log2(framesPerPixel))), finestLevel_, coarsestLevel_);
}

TimeGrid SpectrogramTiles::grid(int level) const
{
    return TimeGrid::centred(static_cast<double>(hopAt(level)) / sampleRate_).grouped(framesPerColumn(level));
}

Index SpectrogramTiles::columnCount(int level) const
{
    return chunkCount(1 + sampleCount_ / hopAt(level), framesPerColumn(level));
}

Index SpectrogramTiles::samplesPerTile(int level) const
{
    return tileColumns * framesPerColumn(level) * hopAt(level);
}

QByteArray SpectrogramTiles::tileKey(int level, Index tile) const
{
    return key_ + ' ' + QByteArray::number(level) + ' ' + QByteArray::number(qint64(tile));
}

std::shared_ptr<const SpectrogramTiles::LevelBlock> SpectrogramTiles::find(int level, Index tile) const
{
    return cache_.find<LevelBlock>(tileKey(level, tile));
}

std::shared_ptr<const SpectrogramTiles::LevelBlock> SpectrogramTiles::make(int level, Index tile,
                                                                           const Task& task) const
{
    const std::shared_ptr<const Source> sound = source();
    if (const std::scoped_lock lock(sound->mutex); !sound->underWay.emplace(level, tile).second)
        return nullptr;
    const QScopeGuard release([&] {
        const std::scoped_lock lock(sound->mutex);
        sound->underWay.erase({level, tile});
    });
    if (auto known = find(level, tile))
        return known;
    auto made = std::make_shared<const LevelBlock>(compute(sound->samples, level, tile, task));
    cache_.keep(tileKey(level, tile), made, std::ssize(*made));
    return made;
}

SpectrogramTiles::LevelBlock SpectrogramTiles::compute(const Samples& samples, int level, Index tile,
                                                       const Task& task) const
{
    const Stft stft = stftAt(level);
    const TimeGrid frames = stft.grid(sampleRate_);
    const Index group = framesPerColumn(level), first = tile * tileColumns * group;
    const Index tileEnd = std::min(first + tileColumns * group, stft.frameCount(samples.length));
    const Index framesPerRead = std::max<Index>((1 << 17) / stft.hopSamples(), 2);
    Matrix power(tileColumns, rows_);
    const Stft::FrameSink pool = [&](Index frame, std::span<const float> bins) {
        const std::span<float> column = power.row((frame - first) / group);
        std::transform(column.begin(), column.end(), bins.begin(), column.begin(),
                       [](float a, float b) { return std::max(a, b); });
    };
    for (const RunFile& file : run_) {
        const Index end = std::min(frames.cellAt(file.endS()) + 1, tileEnd);
        for (Index begin = std::max(frames.cellAt(file.startS), first); begin < end; begin += framesPerRead) {
            task.check();
            stft.visit(samples, begin, std::min(begin + framesPerRead, end), 0, pool);
        }
    }
    LevelBlock levels(power.values().size());
    for (Index column = 0; column < tileColumns; ++column) {
        // A column of zeros means digital silence, which sound below the lowest level must not pass for.
        const bool hasSound = greatest(power.row(column), 0) > 0;
        std::uint8_t* cells = &levels[column * rows_];
        storeDecibels(power.row(column), cells);
        cells[0] = std::max<std::uint8_t>(cells[0], hasSound);
    }
    return levels;
}

void SpectrogramTiles::loadCoarsest() const
{
    if (sampleCount_ < samplesWorthSaving)
        return;
    std::vector<LevelBlock> tiles = cache_.load<std::vector<LevelBlock>>(key_).value_or(std::vector<LevelBlock>());
    for (Index i = 0; i < std::ssize(tiles); ++i)
        cache_.keep(tileKey(coarsestLevel_, i), std::make_shared<const LevelBlock>(std::move(tiles[i])),
                    tileColumns * rows_);
}

void SpectrogramTiles::saveCoarsestIfWhole() const
{
    if (sampleCount_ < samplesWorthSaving)
        return;
    std::vector<LevelBlock> tiles;
    for (Index i = 0; i < chunkCount(columnCount(coarsestLevel_), tileColumns); ++i) {
        const auto tile = find(coarsestLevel_, i);
        if (!tile)
            return;
        tiles.push_back(*tile);
    }
    cache_.save(key_, tiles);
}

SpectrogramTiles::LevelBlock SpectrogramTiles::framesAt(const std::vector<double>& timesS, const Task& task) const
{
    const std::shared_ptr<const Source> sound = source();
    const Stft stft = stftAt(0);
    LevelBlock levels(timesS.size() * rows_);
    parallelFor(std::ssize(timesS), task.silent(), [&](Index c) {
        const Index frame = std::clamp<Index>(grid(0).cellAt(timesS[c]), 0, stft.frameCount(sound->samples.length) - 1);
        stft.visit(sound->samples, frame, frame + 1, 0, [&](Index, std::span<const float> bins) {
            std::vector<float> power(bins.begin(), bins.begin() + rows_);
            storeDecibels(power, &levels[c * rows_]);
        });
    });
    return levels;
}

SpectrogramTiles::LevelBlock SpectrogramTiles::preview(TimeRange range, Index count, const Task& task) const
{
    const TimeGrid steps{range.fromS, range.lengthS() / static_cast<double>(count)};
    std::vector<double> timesS(count);
    for (Index c = 0; c < count; ++c)
        timesS[c] = steps.centre(static_cast<double>(c));
    return framesAt(timesS, task);
}

SpectrogramTiles::LevelBlock SpectrogramTiles::survey(TimeRange range, const Task& task) const
{
    std::vector<TimeRange> stretches;
    double soundS = 0;
    for (const RunFile& file : run_)
        if (const TimeRange part = range.within({file.startS, file.endS()}); part.lengthS() > 0)
            soundS += stretches.emplace_back(part).lengthS();
    const double stepS = soundS / surveyFrames;
    std::vector<double> timesS;
    double aheadS = stepS / 2;
    for (const TimeRange& stretch : stretches) {
        for (; aheadS < stretch.lengthS(); aheadS += stepS)
            timesS.push_back(stretch.fromS + aheadS);
        aheadS -= stretch.lengthS();
    }
    return framesAt(timesS, task);
}

std::shared_ptr<const SpectrogramTiles::LevelBlock> SpectrogramTiles::wholeSurvey(const Task& task) const
{
    const QByteArray key = key_ + " survey";
    if (auto known = cache_.find<LevelBlock>(key))
        return known;
    auto made = std::make_shared<const LevelBlock>(survey({0, run_.back().endS()}, task));
    cache_.keep(key, made, std::ssize(*made));
    return made;
}

} // namespace refrain
