#include "core/scene/spectrogram/NoiseTrack.h"

#include <array>

namespace refrain {
namespace {

constexpr double noiseQuantile = 0.3; // Low enough to lie between the syllables of a bird in full song.

SpectrogramTiles::LevelBlock noiseOfEachRow(const SpectrogramTiles::LevelBlock& survey, Index rows)
{
    SpectrogramTiles::LevelBlock noise(rows), row(survey.size() / rows);
    for (Index r = 0; r < rows; ++r) {
        for (Index c = 0; c < std::ssize(row); ++c)
            row[c] = survey[c * rows + r];
        noise[r] = nonSilentQuantile(row, noiseQuantile);
    }
    return noise;
}

} // namespace

std::uint8_t nonSilentQuantile(std::span<const std::uint8_t> levels, double share)
{
    std::array<Index, 256> counts{};
    for (const std::uint8_t level : levels)
        ++counts[level];
    auto rank = static_cast<Index>(share * static_cast<double>(std::ssize(levels) - counts[0]));
    for (int level = 1; level < std::ssize(counts); ++level)
        if ((rank -= counts[level]) < 0)
            return static_cast<std::uint8_t>(level);
    return 0;
}

NoiseTrack::NoiseTrack(const SpectrogramTiles& tiles, const Viewport& viewport, Cache& cache, const Task& task)
{
    constexpr double maxKnotsInView = 32;
    const double frameS = tiles.grid(0).stepS;
    const auto framesPerKnot =
        std::bit_ceil(std::max<std::uint64_t>(std::llround(viewport.range.lengthS() / frameS / maxKnotsInView), 2048));
    knotStepS_ = frameS * static_cast<double>(framesPerKnot);
    firstKnot_ = TimeGrid{0, knotStepS_}.cellAt(viewport.range.fromS);
    for (Index knot = firstKnot_; knot <= TimeGrid{0, knotStepS_}.cellAt(viewport.range.toS) + 1; ++knot) {
        const QByteArray key = tiles.key() + QString(" noise %1 %2").arg(framesPerKnot).arg(knot).toLatin1();
        auto& noise = knots_.emplace_back(cache.find<SpectrogramTiles::LevelBlock>(key));
        if (noise)
            continue;
        const double timeS = knotStepS_ * static_cast<double>(knot);
        noise = std::make_shared<const SpectrogramTiles::LevelBlock>(
            noiseOfEachRow(tiles.survey({timeS - knotStepS_, timeS + knotStepS_}, task), tiles.rows()));
        cache.keep(key, noise, tiles.rows());
    }
}

void NoiseTrack::subtract(double timeS, std::span<std::uint8_t> column) const
{
    const double position = timeS / knotStepS_ - static_cast<double>(firstKnot_);
    const Index knot = std::clamp<Index>(static_cast<Index>(position), 0, std::ssize(knots_) - 2);
    const auto afterWeight = static_cast<int>((position - static_cast<double>(knot)) * 256);
    const std::uint8_t *before = knots_[knot]->data(), *after = knots_[knot + 1]->data();
    const int noiseLevel = decibels.level(0);
    for (Index r = 0; r < std::ssize(column); ++r) {
        const int noise = (before[r] * (256 - afterWeight) + after[r] * afterWeight + 128) >> 8;
        column[r] = static_cast<std::uint8_t>(std::clamp(column[r] - noise + noiseLevel, 0, 255));
    }
}

} // namespace refrain
