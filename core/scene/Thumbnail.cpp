#include "core/scene/Thumbnail.h"

#include "core/features/SpectrumKernels.h"
#include "core/pipeline/UnitAudio.h"
#include "core/scene/Reduce.h"

namespace refrain {
namespace {

constexpr int thumbnailWidth = 176, thumbnailHeight = 128;
constexpr LevelScale aboveNoiseLevels{0, 0.4F};

/// In dB, one frame a row.
Matrix frameLevels(const Samples& samples, const Stft& stft, std::span<const Index> frames, Index bins)
{
    Matrix levels(std::ssize(frames), bins);
    const auto store = [&](Index row, std::span<const float> power) { levels.setRow(row, power.first(bins)); };
    if (const Index end = frames.back() + 1; (end - frames.front()) * stft.hopSamples() < 1 << 21) {
        Index row = 0;
        stft.visit(samples, frames.front(), end, 0, [&](Index frame, std::span<const float> power) {
            while (row < levels.rows() && frames[row] == frame)
                store(row++, power);
        });
    } else { // Minutes of sound are sampled, not read through.
        for (Index row = 0; row < levels.rows(); ++row)
            stft.visit(samples, frames[row], frames[row] + 1, 0, [&](Index, auto power) { store(row, power); });
    }
    powerToDecibels(levels.values(), stft.fullScalePower(), 1e-14F);
    return levels;
}

/// A low quantile of each column, evened out over its neighbours.
std::vector<float> noiseLevels(const Matrix& levels)
{
    constexpr Index mostRows = 96, reach = 3;
    std::vector<float> low, column;
    for (Index bin = 0; bin < levels.cols(); ++bin) {
        column.clear();
        for (Index row = 0; row < levels.rows(); row += 1 + levels.rows() / mostRows)
            column.push_back(levels(row, bin));
        const auto quantile = column.begin() + std::ssize(column) / 5;
        std::ranges::nth_element(column, quantile);
        low.push_back(*quantile);
    }
    std::vector<float> noise;
    for (Index bin = 0; bin < levels.cols(); ++bin) {
        const Index first = std::max<Index>(bin - reach, 0), end = std::min(bin + reach + 1, levels.cols());
        noise.push_back(std::accumulate(low.begin() + first, low.begin() + end, 0.F) / static_cast<float>(end - first));
    }
    return noise;
}

} // namespace

TimeRange Tile::span() const
{
    const double middleS = (stretch.fromS + stretch.toS) / 2;
    const double halfS = std::max({1.15 * stretch.lengthS(), leastSpanS, 1e-3}) / 2;
    return {middleS - halfS, middleS + halfS};
}

LaneImage thumbnail(const UnitAudio& audio, const Tile& tile)
{
    const ForegroundSettings& view = audio.settings().foreground;
    const Samples samples = audio.samples(tile.recording, view.sampleRate);
    const TimeRange span = tile.span();
    const int window = view.stft().windowSamples();
    const Stft stft(window, view.stft().hopSamples(), 2 * window);
    const TimeGrid frameGrid = stft.grid(view.sampleRate);
    const double binHz = static_cast<double>(view.sampleRate) / stft.fftSamples();
    const Index bins = std::min(static_cast<Index>(view.maxHz / binHz) + 2, stft.bins());

    // As much again on each side tells the noise from the unit.
    const Index stride = 1 + static_cast<Index>(span.lengthS() / frameGrid.stepS) / (2 * thumbnailWidth);
    const Index end = std::min(frameGrid.cellAt(span.toS + span.lengthS()) + 1, stft.frameCount(samples.length));
    std::vector<Index> frames;
    for (Index frame = std::max<Index>(frameGrid.cellAt(span.fromS - span.lengthS()), 0); frame < end; frame += stride)
        frames.push_back(frame);
    LaneImage image{{span, thumbnailWidth, thumbnailHeight},
                    std::vector<std::uint8_t>(std::size_t(thumbnailWidth) * thumbnailHeight),
                    aboveNoiseLevels};
    if (frames.empty())
        return image;

    const Matrix levels = frameLevels(samples, stft, frames, bins);
    const std::vector<float> noise = noiseLevels(levels);
    // An empty band, such as one above the recording's own, has a noise so low that it would light up.
    const float leastNoise = *std::ranges::max_element(noise) - 45;
    const TimeGrid grid{frameGrid.centre(static_cast<double>(frames.front()) - static_cast<double>(stride) / 2),
                        frameGrid.stepS * static_cast<double>(stride)};
    const Index firstOwn = grid.cellAt(tile.stretch.fromS), lastOwn = grid.cellAt(tile.stretch.toS);
    std::vector<std::uint8_t> cells(levels.values().size());
    std::uint8_t loudest = 0;
    for (Index row = 0; row < levels.rows(); ++row) {
        for (Index bin = 0; bin < bins; ++bin)
            cells[row * bins + bin] = aboveNoiseLevels.level(levels(row, bin) - std::max(noise[bin], leastNoise));
        if (row >= firstOwn && row <= lastOwn)
            loudest = std::max(loudest, std::ranges::max(std::span(cells).subspan(row * bins, bins)));
    }
    image.brightest = std::max(aboveNoiseLevels.value(loudest), 28.F);
    image.darkest = std::max(image.brightest - 48, 7.F);

    const FilterBank bank = view.filterBank();
    const std::vector<std::uint8_t> silence(bins);
    const Index margin = 4 * thumbnailWidth; // Columns beyond the recording's ends stay dark.
    drawColumns(
        {{grid.edge(-margin), grid.stepS},
         levels.rows() + 2 * margin,
         bins,
         [&](Index c) {
             return c >= margin && c - margin < levels.rows() ? &cells[(c - margin) * bins] : silence.data();
         }},
        [&](double height) { return bank.centreHz(height * static_cast<double>(bank.bands()) - 0.5) / binHz; }, image);
    return image;
}

} // namespace refrain
