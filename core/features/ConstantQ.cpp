#include "core/features/ConstantQ.h"

#include "core/base/Parallel.h"
#include "core/base/Product.h"
#include "core/features/SpectrumKernels.h"
#include "core/features/Stft.h"

#include <array>
#include <complex>
#include <numbers>

namespace refrain {
namespace {

using std::numbers::pi;

struct SpectralPeak {
    float hz = 0;
    float magnitude = 0;
};

/// Appends the peaks from 150 to 4,000 Hz that are within 20 dB of the strongest bin, with parabolic interpolation.
void addPeaks(std::span<const float> power, double binHz, std::vector<SpectralPeak>& peaks)
{
    const float least = greatest(power, 0) / 100;
    for (auto bin = static_cast<Index>(std::ceil(150 / binHz)); static_cast<double>(bin) * binHz < 4000; ++bin) {
        if (power[bin] <= least || power[bin] <= power[bin - 1] || power[bin] < power[bin + 1])
            continue;
        const float below = std::sqrt(power[bin - 1]), at = std::sqrt(power[bin]), above = std::sqrt(power[bin + 1]);
        const float slope = (above - below) / 2, curvature = 2 * at - above - below;
        const float shift = std::abs(slope) < curvature ? slope / curvature : 0;
        peaks.push_back({static_cast<float>((static_cast<double>(bin) + shift) * binHz), at + slope * shift / 2});
    }
}

/// Decimates by two with a half-band filter (a Blackman-windowed sinc). Output sample i is at input sample 2i.
Buffer<float> halveRate(std::span<const float> sound)
{
    // The filter is 1/2 at its centre and 0 at the other even offsets, so only odd samples need taps.
    constexpr Index tapsEachSide = 12;
    static const auto taps = [] {
        std::array<float, 2 * tapsEachSide> values{};
        for (Index t = 0; t < std::ssize(values); ++t) {
            const auto offset = static_cast<double>(2 * (t - tapsEachSide) + 1);
            const double angle = pi * offset / (2 * tapsEachSide + 1);
            const double window = 0.42 + 0.5 * std::cos(angle) + 0.08 * std::cos(2 * angle);
            values[t] = static_cast<float>(window * std::sin(pi * offset / 2) / (pi * offset));
        }
        return values;
    }();
    const Index count = std::ssize(sound) / 2;
    Buffer<float> odd(count + 2 * tapsEachSide, 0.F), halved(count);
    for (Index i = 0; i < count; ++i)
        odd[tapsEachSide + i] = sound[2 * i + 1];
    convolve(odd.data(), 1, taps, halved);
    for (Index i = 0; i < count; ++i)
        halved[i] += sound[2 * i] / 2;
    return halved;
}

/// Returns the top octave's filters at half the sample rate: a Hann-windowed row of cosines and one of sines per bin.
/// After each further decimation, the same filters serve the next octave down.
Matrix octaveFilters(double tuningBins)
{
    const double ratioSquared = std::exp2(2.0 / ConstantQ::binsPerOctave);
    const double cycles = (ratioSquared + 1) / (ratioSquared - 1);
    const auto periodOf = [&](Index bin) {
        const double octaves =
            ConstantQ::octaves - 1 + (static_cast<double>(bin) + tuningBins) / ConstantQ::binsPerOctave;
        return ConstantQ::sampleRate / 2.0 / (ConstantQ::lowestHz * std::exp2(octaves));
    };
    const auto radius = static_cast<Index>(cycles * periodOf(0) / 2);
    Matrix filters(2 * Index(ConstantQ::binsPerOctave), 2 * radius + 1);
    for (Index bin = 0; bin < ConstantQ::binsPerOctave; ++bin) {
        const double period = periodOf(bin), length = cycles * period;
        const auto reach = static_cast<Index>(length / 2);
        for (Index offset = -reach; offset <= reach; ++offset) {
            const double turn = 2 * pi * static_cast<double>(offset);
            const std::complex<double> value =
                std::polar((1 + std::cos(turn / length)) / std::sqrt(length), turn / period);
            filters(2 * bin, radius + offset) = static_cast<float>(value.real());
            filters(2 * bin + 1, radius + offset) = static_cast<float>(value.imag());
        }
    }
    return filters;
}

/// Returns samples [first, end), with zeros outside the signal.
Buffer<float> paddedExcerpt(const Samples& samples, Index first, Index end)
{
    Buffer<float> excerpt(end - first, 0.F), scratch;
    const Index from = std::max<Index>(first, 0);
    std::ranges::copy(samples.read(from, std::min(end, samples.length), scratch), excerpt.begin() + (from - first));
    return excerpt;
}

} // namespace

double estimateTuning(const Samples& samples, const Task& task)
{
    constexpr Index framesPerPiece = 128, maxPieces = 200;
    const Stft stft(2048, 512);
    const Index frames = stft.frameCount(samples.length), pieces = chunkCount(frames, framesPerPiece);
    std::vector<std::vector<SpectralPeak>> found(std::min(pieces, maxPieces));
    parallelFor(std::ssize(found), task, [&](Index i) {
        const Index first = i * pieces / std::ssize(found) * framesPerPiece;
        stft.visit(samples, first, std::min(first + framesPerPiece, frames), 0,
                   [&](Index, std::span<const float> power) {
                       addPeaks(power, static_cast<double>(ConstantQ::sampleRate) / stft.fftSamples(), found[i]);
                   });
    });
    std::vector<SpectralPeak> peaks;
    for (const std::vector<SpectralPeak>& more : found)
        peaks.insert(peaks.end(), more.begin(), more.end());
    if (peaks.empty())
        return 0;

    const auto stronger = peaks.begin() + std::ssize(peaks) / 2;
    std::ranges::nth_element(peaks, stronger, {}, &SpectralPeak::magnitude);
    constexpr int steps = 100;
    std::array<Index, steps> votes{};
    for (const SpectralPeak& peak : std::span(stronger, peaks.end())) {
        const double bins = ConstantQ::binsPerOctave * std::log2(peak.hz / ConstantQ::lowestHz) + 0.5;
        ++votes[static_cast<Index>(bins * steps) % steps];
    }
    return static_cast<double>(std::ranges::max_element(votes) - votes.begin()) / steps - 0.5;
}

Matrix constantQMagnitudes(const Samples& samples, int hopSamples, double tuningBins, const Task& task)
{
    const Matrix filters = octaveFilters(tuningBins);
    const PackedVectors packed(filters);
    const Index radius = filters.cols() / 2;
    const Index margin = (radius + 32) * ConstantQ::hopUnit; // The longest filter, and the halvings before it.
    Matrix magnitudes =
        Matrix::uninitialised(1 + samples.length / hopSamples, Index(ConstantQ::octaves) * ConstantQ::binsPerOctave);
    parallelChunks(magnitudes.rows(), 78, task, [&](Index begin, Index end) {
        Buffer<float> sound = paddedExcerpt(samples, begin * hopSamples - margin, (end - 1) * hopSamples + margin);
        Matrix frames = Matrix::uninitialised(end - begin, filters.cols());
        Matrix responses = Matrix::uninitialised(end - begin, filters.rows());
        for (int halvings = 1; halvings <= ConstantQ::octaves; ++halvings) {
            sound = halveRate(sound);
            for (Index f = 0; f < frames.rows(); ++f)
                frames.setRow(
                    f, std::span(sound).subspan(((margin + f * hopSamples) >> halvings) - radius, frames.cols()));
            packed.dot(frames, responses.data());
            const float gain = std::sqrt(static_cast<float>(1 << halvings));
            const Index firstBin = Index(ConstantQ::octaves - halvings) * ConstantQ::binsPerOctave;
            for (Index f = 0; f < frames.rows(); ++f) {
                for (Index bin = 0; bin < ConstantQ::binsPerOctave; ++bin) {
                    const float re = responses(f, 2 * bin), im = responses(f, 2 * bin + 1);
                    magnitudes(begin + f, firstBin + bin) = gain * std::sqrt(re * re + im * im);
                }
            }
        }
    });
    return magnitudes;
}

} // namespace refrain
