#include "core/pipeline/model/Frames.h"

#include "core/base/Parallel.h"
#include "core/features/Cepstrum.h"
#include "core/features/Pcen.h"
#include "core/features/SongFrames.h"
#include "core/features/SpectrumKernels.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

constexpr Index cepstrumTerms = 20;

/// Converts power to decibels in place, relative to the strongest cell.
void toDecibels(Matrix& power, const Parameters& fitted)
{
    const float strongest = greatest(power.values(), 1e-20F);
    powerToDecibels(power.values(), strongest,
                    strongest * std::pow(10.F, -static_cast<float>(fitted[keys::rangeDb]) / 10));
}

void fillPaperFrames(Frames& result, const Samples& samples, const Parameters& fitted, const Framing& framing,
                     const Task& task, Matrix* subset)
{
    for (Index bin = 0; bin < framing.bins.count; ++bin)
        result.columnHz.push_back(static_cast<float>(static_cast<double>(framing.bins.first + bin) * framing.binHz()));
    result.frames = bandSpectrogramDb(samples, result.levels.mean, framing.stft(), framing.bins,
                                      static_cast<float>(fitted[keys::rangeDb]), task);
    if (subset)
        *subset = result.frames;
}

void fillMelFrames(Frames& result, const Samples& samples, const Parameters& fitted, const Framing& framing,
                   const Task& task, Matrix* subset)
{
    const ForegroundSettings view = unitSettings(fitted).foreground;
    const FilterBank bank = FilterBank::mel(view.sampleRate, framing.windowSamples, view.bands, view.minHz, view.maxHz);
    for (Index band = 0; band < bank.bands(); ++band)
        result.columnHz.push_back(static_cast<float>(bank.centreHz(static_cast<double>(band))));
    result.frames = bank.power(framing.stft(), samples, result.levels.mean, task);
    if (subset) {
        *subset = result.frames;
        toDecibels(*subset, fitted);
    }
    if (fitted[keys::features] == FeatureKind::Pcen) {
        // PCEN's constants presume large numbers. Scaling by the peak also makes it indifferent to gain.
        constexpr float strongest = 1e12F;
        constexpr double memoryHops = 25;
        shiftAndScale(result.frames.values(), 0, strongest / greatest(result.frames.values(), 1e-20F));
        applyPcen(result.frames, {.memoryFrames = memoryHops});
    } else {
        toDecibels(result.frames, fitted);
    }
}

Frames robustFrames(const Samples& samples, const Parameters& fitted, const Task& task, Matrix* subset)
{
    const UnitSettings settings = unitSettings(fitted);
    const ForegroundSettings& view = settings.foreground;
    const std::vector<FrameSpan> stretches = stretchesOf(samples, view);
    std::vector<Frames> parts(stretches.size());
    std::vector<Matrix> power(stretches.size());
    parallelFor(std::ssize(stretches), task, [&](Index i) {
        const HeardStretch stretch = hearStretch(samples, stretches[i], settings, task.silent());
        parts[i].frames = songFrames(stretch.foreground, stretch.own.begin, stretch.own.end);
        parts[i].units = findUnits(stretch, settings, 0, {}, task.silent());
        parts[i].silent = stretch.silent;
        if (subset)
            power[i] = coarseCells(stretch.power.middleRows(stretch.own.begin, stretch.own.size()));
    });

    Frames result = std::move(parts.front());
    for (Frames& part : std::span(parts).subspan(1)) {
        result.frames.appendRows(std::exchange(part.frames, {}));
        result.units->append(*part.units);
        result.silent = result.silent && part.silent;
    }
    result.grid = TimeGrid::centred(view.stepS()).grouped(framesPerSongFrame);
    const FilterBank bank = view.filterBank();
    for (const double band : songFrameBands(bank.bands()))
        result.columnHz.push_back(static_cast<float>(bank.centreHz(band)));
    if (subset) {
        *subset = {};
        for (const Matrix& part : power)
            subset->appendRows(part);
        toDecibels(*subset, fitted);
    }
    return result;
}

} // namespace

Framing::Framing(const Parameters& fitted, int recordingRate) : sampleRate(fitted[keys::sampleRate])
{
    constexpr int longestWindow = 1 << 17;
    const auto samples = [&](Key<double> name) { return std::round(fitted[name] * sampleRate); };
    if (samples(keys::windowS) < 8 || samples(keys::windowS) > longestWindow)
        fail(Tr::tr("A window of %1 s is %2 samples at %3 Hz, and must be from 8 to %4. Change window_s.")
                 .arg(fitted.text(keys::windowS))
                 .arg(samples(keys::windowS))
                 .arg(sampleRate)
                 .arg(longestWindow));
    windowSamples = static_cast<int>(samples(keys::windowS));
    hopSamples = std::max(static_cast<int>(samples(keys::hopS)), 1);
    bins = binsAround(fitted[keys::minHz], fitted[keys::maxHz], binHz(), windowSamples / 2 + 1);

    const qint64 ownWindow = qint64(windowSamples) * recordingRate, ownHop = qint64(hopSamples) * recordingRate;
    if (fitted[keys::features] == FeatureKind::Paper && recordingRate < sampleRate &&
        ownWindow % (2 * sampleRate) == 0 && ownHop % sampleRate == 0 &&
        bins.first + bins.count <= ownWindow / sampleRate / 2 + 1) {
        windowSamples = static_cast<int>(ownWindow / sampleRate);
        hopSamples = static_cast<int>(ownHop / sampleRate);
        sampleRate = recordingRate;
    }
}

Frames computeFrames(const Samples& samples, const Parameters& fitted, const Framing& framing, const Task& task,
                     Matrix* subset)
{
    const FeatureKind kind = fitted[keys::features];
    if (kind == FeatureKind::Robust)
        return robustFrames(samples, fitted, task, subset);

    Frames result{.grid = framing.stft().grid(framing.sampleRate),
                  .levels = waveformLevels(samples, task.part(0, 0.2))};
    result.silent = result.levels.peak == 0;
    (kind == FeatureKind::Paper ? fillPaperFrames : fillMelFrames)(result, samples, fitted, framing,
                                                                   task.part(0.2, 0.8), subset);
    gaussianFilter(result.frames, fitted[keys::smoothingCells], task.part(0.8, 1));
    result.spread = normalise(result.frames);
    if (kind == FeatureKind::Mfcc)
        result.frames = cepstrum(result.frames, cepstrumTerms);
    return result;
}

VocabularySettings vocabularySettings(const Parameters& fitted)
{
    constexpr Index bandDimensions = 24;
    return {.size = fitted[keys::vocabularySize],
            .seed = static_cast<std::uint64_t>(fitted[keys::seed]),
            .maxDimensions = fitted[keys::features] == FeatureKind::Paper ? 0 : bandDimensions};
}

Index frameWidth(const Parameters& fitted)
{
    const Framing framing(fitted, fitted[keys::sampleRate]);
    const Index bands = unitSettings(fitted).foreground.bands;
    switch (fitted[keys::features]) {
    case FeatureKind::Paper:
        return framing.bins.count;
    case FeatureKind::Mfcc:
        return std::min(bands, cepstrumTerms);
    case FeatureKind::Robust:
        return songFrameWidth(bands);
    default:
        return bands;
    }
}

Index hopsPerFrame(const Parameters& parameters)
{
    return parameters[keys::features] == FeatureKind::Robust ? framesPerSongFrame : 1;
}

Matrix frameSpectra(const Matrix& frames, const Parameters& fitted)
{
    switch (fitted[keys::features]) {
    case FeatureKind::Mfcc:
        return inverseCepstrum(frames, unitSettings(fitted).foreground.bands);
    case FeatureKind::Robust:
        return songFrameSpectra(frames);
    default:
        return frames;
    }
}

} // namespace refrain
