#include "core/measure/BoxMeasures.h"

#include "core/measure/Levels.h"

#include <numeric>

namespace refrain {
namespace {

template <class Values>
double entropyBits(const Values& weights, double total)
{
    double bits = 0;
    for (const double weight : weights)
        if (const auto share = static_cast<float>(weight / total); share > 0)
            bits -= share * std::log2(share);
    return bits;
}

double wienerEntropyOf(std::span<const float> power, double total)
{
    const auto count = static_cast<double>(power.size());
    double logs = 0;
    for (const float cell : power)
        logs += std::log(std::max(static_cast<float>(cell * count / total), 1e-12F));
    return logs / count;
}

/// Returns `first` + i * `step` for each share, where i is the first index at which the cumulative energy reaches it.
std::array<double, 5> energyQuantiles(std::vector<double> energy, double first, double step)
{
    std::partial_sum(energy.begin(), energy.end(), energy.begin());
    std::array<double, 5> quantiles{};
    std::ranges::transform(BoxMeasures::shares, quantiles.begin(), [&](double share) {
        return first +
               step * static_cast<double>(std::ranges::lower_bound(energy, share * energy.back()) - energy.begin());
    });
    return quantiles;
}

} // namespace

std::optional<BoxMeasures> measureBox(const Samples& samples, double sampleRate, const Stft& stft, const SoundBox& box,
                                      const Task& task)
{
    constexpr Index framesAtOnce = 4096;
    const double binHz = sampleRate / stft.fftSamples();
    if (box.lowHz > sampleRate / 2 || box.highHz < std::max(box.lowHz, 0.0))
        return std::nullopt;
    const auto band = binsOf(box, stft, sampleRate);
    const Index firstBin = band.first, bins = band.second - band.first;
    const FrameSteps frames =
        FrameSteps::within(box.onsetS, box.offsetS, samples.length + 1, stft, samples, sampleRate);
    const TimeGrid grid = frames.grid(stft, sampleRate);

    BoxMeasures result{};
    std::vector<double> spectrum(bins), envelope;
    float peak = 0;
    double soundingFrames = 0, bandPower = 0;
    const auto addFrame = [&](Index frame, std::span<const float> all) {
        const std::span<const float> power = all.subspan(firstBin, bins);
        std::ranges::transform(spectrum, power, spectrum.begin(), std::plus());
        const double total = envelope.emplace_back(std::accumulate(power.begin(), power.end(), 0.0));
        if (const auto strongest = std::ranges::max_element(power); *strongest > peak) {
            peak = *strongest;
            result.peakHz = binHz * static_cast<double>(firstBin + (strongest - power.begin()));
            result.peakTimeS = grid.centre(static_cast<double>(frame - frames.first));
        }
        bandPower += bandPowerOf(all, band, stft);
        if (total > 0) {
            result.averageEntropyBits += entropyBits(power, total);
            result.wienerEntropy += wienerEntropyOf(power, total);
            ++soundingFrames;
        }
    };
    for (Index done = 0; done < frames.count; done += framesAtOnce) {
        task.progress(static_cast<double>(done) / static_cast<double>(frames.count));
        stft.visit(samples, frames.first + done, frames.first + std::min(done + framesAtOnce, frames.count), 0,
                   addFrame);
    }
    if (soundingFrames == 0)
        return std::nullopt;
    result.peakDb = 10 * std::log10(peak / stft.fullScalePower());
    result.levelDb = 10 * std::log10(bandPower / static_cast<double>(frames.count));
    result.quantilesHz = energyQuantiles(spectrum, binHz * static_cast<double>(firstBin), binHz);
    result.quantilesS = energyQuantiles(envelope, grid.centre(0), grid.stepS);
    result.aggregateEntropyBits = entropyBits(spectrum, std::accumulate(spectrum.begin(), spectrum.end(), 0.0));
    result.averageEntropyBits /= soundingFrames;
    result.wienerEntropy /= soundingFrames;
    return result;
}

} // namespace refrain
