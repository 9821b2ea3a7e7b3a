#include "core/scene/gallery/Thumbnail.h"

#include "core/features/SpectrumKernels.h"
#include "core/measure/Excerpt.h"
#include "core/pipeline/units/UnitAudio.h"
#include "core/scene/data/Reduce.h"

namespace refrain {
namespace {

constexpr int thumbnailWidth = 176, thumbnailHeight = 128;
constexpr LevelScale aboveNoiseLevels{0, 0.4F};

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
    const Samples samples = audio.samples(tile.recording, view.sampleRate, tile.channel);
    const TimeRange span = tile.span();
    const Stft stft = paddedStft(view);
    const double binHz = static_cast<double>(view.sampleRate) / stft.fftSamples();
    const Index bins = std::min(static_cast<Index>(view.maxHz / binHz) + 2, stft.bins());

    // As much again on each side tells the noise from the unit.
    const FrameSteps frames = FrameSteps::within(span.fromS - span.lengthS(), span.toS + span.lengthS(),
                                                 Index(5) * thumbnailWidth, stft, samples, view.sampleRate);
    LaneImage image{{span, thumbnailWidth, thumbnailHeight},
                    std::vector<std::uint8_t>(std::size_t(thumbnailWidth) * thumbnailHeight),
                    aboveNoiseLevels};
    if (frames.count == 0)
        return image;

    Matrix levels = powerAtFrames(samples, stft, frames, bins);
    powerToDecibels(levels.values(), stft.fullScalePower(), 1e-14F);
    const std::vector<float> noise = noiseSpectrum(levels, 0.2);
    // An empty band, such as one above the recording's own, has a noise so low that it would light up.
    const float leastNoise = *std::ranges::max_element(noise) - 45;
    const TimeGrid grid = frames.grid(stft, view.sampleRate);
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
    image.darkest = std::max(image.brightest - 48, 9.F);

    const FilterBank bank = view.filterBank();
    const std::vector<std::uint8_t> silence(bins);
    const Index margin = 1; // A dark column stands for all that lies beyond the recording's ends.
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
