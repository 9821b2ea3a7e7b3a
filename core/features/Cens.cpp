#include "core/features/Cens.h"

#include "core/features/SpectrumKernels.h"

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace refrain {
namespace {

/// Adds to `out` how many of four thresholds each pitch class's share of the frame exceeds.
void quantiseChroma(std::span<const float> magnitudes, std::span<float> out)
{
    constexpr Index binsPerClass = ConstantQ::binsPerOctave / pitchClasses;
    std::array<float, pitchClasses> chroma{};
    for (Index bin = 0; bin < std::ssize(magnitudes); ++bin)
        chroma[(bin + binsPerClass / 2) / binsPerClass % pitchClasses] += magnitudes[bin];
    const float total = std::accumulate(chroma.begin(), chroma.end(), 0.F);
    for (Index c = 0; c < pitchClasses; ++c)
        for (const float share : {0.05F, 0.1F, 0.2F, 0.4F})
            out[c] += chroma[c] > share * total ? 1 : 0;
}

} // namespace

Matrix chromaCens(const Samples& samples, int hopSamples, const Task& task)
{
    constexpr Index radius = 20;
    const double tuningBins = estimateTuning(samples, task.part(0, 0.4));
    const Matrix magnitudes = constantQMagnitudes(samples, hopSamples, tuningBins, task.part(0.4, 1));
    Matrix steps(magnitudes.rows() + 2 * radius, pitchClasses);
    for (Index frame = 0; frame < magnitudes.rows(); ++frame)
        quantiseChroma(magnitudes.row(frame), steps.row(radius + frame));

    std::vector<float> hann;
    for (Index offset = -radius; offset <= radius; ++offset)
        hann.push_back(static_cast<float>(1 + std::cos(std::numbers::pi * static_cast<double>(offset) / (radius + 1))));
    Matrix cens = Matrix::uninitialised(magnitudes.rows(), pitchClasses);
    convolve(steps.data(), pitchClasses, hann, cens.values());
    for (Index frame = 0; frame < cens.rows(); ++frame)
        if (const double squares = moments(cens.row(frame)).squares; squares > 0)
            shiftAndScale(cens.row(frame), 0, static_cast<float>(1 / std::sqrt(squares)));
    return cens;
}

} // namespace refrain
