#include "core/features/FilterBank.h"

#include "core/base/Parallel.h"

namespace refrain {
namespace {

constexpr double melKneeHz = 1000, melsAtKnee = 15;
const double logHzPerMel = std::log(6.4) / 27;

template <class ToHz>
std::vector<double> evenCorners(int bands, double first, double last, ToHz toHz)
{
    std::vector<double> corners(bands + 2);
    for (int i = 0; i < bands + 2; ++i)
        corners[i] = toHz(std::lerp(first, last, i / (bands + 1.0)));
    return corners;
}

} // namespace

double hzToMel(double hz)
{
    return hz < melKneeHz ? hz * melsAtKnee / melKneeHz : melsAtKnee + std::log(hz / melKneeHz) / logHzPerMel;
}

double melToHz(double mel)
{
    return mel < melsAtKnee ? mel * melKneeHz / melsAtKnee : melKneeHz * std::exp((mel - melsAtKnee) * logHzPerMel);
}

FilterBank FilterBank::mel(double sampleRate, int fftSamples, int bands, double minHz, double maxHz)
{
    return {sampleRate, fftSamples, evenCorners(bands, hzToMel(minHz), hzToMel(maxHz), melToHz)};
}

FilterBank FilterBank::logarithmic(double sampleRate, int fftSamples, int bands, double minHz, double maxHz,
                                   double kneeHz)
{
    const auto toHz = [&](double position) { return std::exp(position) - kneeHz; };
    return {sampleRate, fftSamples, evenCorners(bands, std::log(minHz + kneeHz), std::log(maxHz + kneeHz), toHz)};
}

FilterBank::FilterBank(double sampleRate, int fftSamples, std::vector<double> cornersHz)
    : cornersHz_(std::move(cornersHz))
{
    const double binHz = sampleRate / fftSamples;
    const Index bins = fftSamples / 2 + 1;
    std::vector<BandWeights::Band> triangles(bands());
    for (Index band = 0; band < bands(); ++band) {
        const double low = cornersHz_[band], centre = cornersHz_[band + 1], high = cornersHz_[band + 2];
        auto& [firstBin, weights] = triangles[band];
        firstBin = std::clamp<Index>(static_cast<Index>(low / binHz) + 1, 0, bins);
        for (Index bin = firstBin; bin < bins && bin * binHz < high; ++bin) {
            const double hz = bin * binHz;
            const double height = std::min((hz - low) / (centre - low), (high - hz) / (high - centre));
            weights.push_back(static_cast<float>(height * 2 / (high - low)));
        }
    }
    weights_ = BandWeights(triangles, bins);
}

double FilterBank::centreHz(double band) const
{
    const Index below = std::clamp<Index>(static_cast<Index>(band + 1), 0, bands());
    return std::lerp(cornersHz_[below], cornersHz_[below + 1], band + 1 - below);
}

void FilterBank::apply(std::span<const float> power, std::span<float> out) const
{
    weights_.sum(power, out.first(bands()));
}

Matrix FilterBank::power(const Stft& stft, std::span<const float> samples, const Task& task) const
{
    return power(stft, Samples::of(samples), 0, task);
}

Matrix FilterBank::power(const Stft& stft, const Samples& samples, float offset, const Task& task) const
{
    Matrix result = Matrix::uninitialised(stft.frameCount(samples.length), bands());
    parallelChunks(result.rows(), 512, task, [&](Index begin, Index end) {
        stft.visit(samples, begin, end, offset,
                   [&](Index frame, std::span<const float> power) { apply(power, result.row(frame)); });
    });
    return result;
}

} // namespace refrain
