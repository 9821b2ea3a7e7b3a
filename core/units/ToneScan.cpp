#include "core/units/ToneScan.h"

#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/features/SpectrumKernels.h"
#include "core/features/Stft.h"

#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

namespace refrain {
namespace {

constexpr int scanWindow = 64;
constexpr Index scanBins = scanWindow / 2;

struct Peak {
    double timeS = 0;
    float hz = 0;
    float strength = 0;
};

/// Returns every second sample, after a half-band filter that is flat up to 0.4 of the new rate.
Buffer<float> halfRate(std::span<const float> samples)
{
    constexpr Index half = 12;
    std::array<float, 2 * half> taps{};
    for (Index i = 0; i < 2 * half; ++i) {
        const double angle = std::numbers::pi * static_cast<double>(2 * (i - half) + 1) / 2, along = angle / half;
        taps[i] = static_cast<float>(std::sin(angle) / angle / 2 *
                                     (0.42 + 0.5 * std::cos(along) + 0.08 * std::cos(2 * along)));
    }
    const Index count = std::ssize(samples) / 2;
    Buffer<float> odd(count + 2 * half), result(count);
    std::fill_n(odd.begin(), half, samples[0]);
    std::fill_n(odd.end() - half, half, samples.back());
    for (Index i = 0; i < count; ++i)
        odd[half + i] = samples[2 * i + 1];
    convolve(odd.data(), 1, taps, result);
    for (Index i = 0; i < count; ++i)
        result[i] += samples[2 * i] / 2;
    return result;
}

/// Returns a spectrogram with a row for each window's length, which is the sum of four half-overlapping frames. Row i
/// is centred on sample (i + 1.25) * scanWindow.
Matrix pooledPower(std::span<const float> samples)
{
    static const Stft stft(scanWindow, scanWindow / 2);
    const Index rows = std::ssize(samples) / scanWindow - 1;
    Matrix power(rows, scanBins);
    stft.visit(samples, 1, 2 * rows + 1, [&](Index frame, std::span<const float> bins) {
        float* sums = power.row((frame - 1) / 2).data();
        for (Index bin = 0; bin < scanBins; ++bin)
            sums[bin] += bins[bin];
    });
    for (Index i = 0; i < (rows - 1) * scanBins; ++i)
        power.data()[i] += power.data()[i + scanBins];
    return power;
}

/// Returns the reciprocal of each bin's usual power, from a sample of the rows that were recorded.
std::array<float, scanBins> inverseFloor(MatrixView power)
{
    constexpr Index sampled = 31;
    constexpr float dynamicRange = 1e-7F; // Leakage lies further below a clean tone than this.
    std::vector<Index> rows;
    for (Index i = 0; i < std::min(sampled, power.rows); ++i)
        if (const Index row = i * power.rows / std::min(sampled, power.rows); power.row(row)[scanBins / 2] > 0)
            rows.push_back(row);
    const float least = dynamicRange * greatest({power.data, static_cast<std::size_t>(power.rows * scanBins)}, 1e-25F);
    std::array<float, scanBins> inverse{};
    std::vector<float> levels(rows.size());
    for (Index bin = 0; bin < scanBins && !rows.empty(); ++bin) {
        std::ranges::transform(rows, levels.begin(), [&](Index row) { return power.row(row)[bin]; });
        const auto usual = levels.begin() + 2 * std::ssize(levels) / 5;
        std::ranges::nth_element(levels, usual);
        inverse[bin] = 1 / std::max(*usual, least);
    }
    return inverse;
}

/// Adds each row's highest peak between 0.2 of the rate and `endBin`, if it rises above the noise and both its flanks.
void addPeaks(std::span<const float> samples, double rate, Index endBin, std::vector<Peak>& peaks)
{
    constexpr Index firstBin = 13, blockRows = 512;
    constexpr float aboveNoise = 6.5F, aboveFlanks = 8;
    const Matrix power = pooledPower(samples);
    const Index blocks = std::max<Index>(power.rows() / blockRows, 1);
    for (Index block = 0; block < blocks; ++block) {
        const Index first = block * power.rows() / blocks, end = (block + 1) * power.rows() / blocks;
        const std::array<float, scanBins> inverse = inverseFloor(power.middleRows(first, end - first));
        for (Index row = first; row < end; ++row) {
            std::array<float, scanBins> levels;
            int high = 0;
            for (Index bin = 0; bin < scanBins; ++bin) {
                levels[bin] = power(row, bin) * inverse[bin];
                high += levels[bin] > aboveNoise ? 1 : 0;
            }
            if (high == 0)
                continue;
            const Index peak = std::max_element(&levels[firstBin], &levels[endBin]) - levels.data();
            const auto lowest = [&](Index from, Index to) {
                float least = levels[peak];
                for (Index bin = from; bin < to; ++bin)
                    least = std::min(least, (levels[bin - 1] + levels[bin] + levels[bin + 1]) / 3);
                return least;
            };
            const float flank = std::max(lowest(3, peak), lowest(peak + 1, scanBins - 1));
            if (const float ratio = levels[peak] / std::max(aboveNoise, aboveFlanks * flank); ratio > 1)
                peaks.push_back({(static_cast<double>(row) + 1.25) * scanWindow / rate,
                                 static_cast<float>(static_cast<double>(peak) * rate / scanWindow),
                                 static_cast<float>(10 * std::log10(ratio) * std::sqrt(scanWindow / rate))});
        }
    }
}

/// Returns the peaks of all octaves, from the lowest frequency up.
std::vector<Peak> peaksOf(std::span<const float> samples, double rate, double minHz, double maxHz, const Task& task)
{
    constexpr Index leastRows = 8;
    std::vector<Peak> peaks;
    Buffer<float> slower;
    for (Index endBin = 29; std::ssize(samples) > leastRows * scanWindow && 0.4 * rate > minHz;
         endBin = 26, rate /= 2) {
        task.check();
        if (0.2 * rate < maxHz)
            addPeaks(samples, rate, endBin, peaks);
        slower = halfRate(samples);
        samples = slower;
    }
    std::erase_if(peaks, [&](const Peak& peak) { return peak.hz < minHz || peak.hz > maxHz; });
    std::ranges::stable_sort(peaks, {}, &Peak::hz);
    return peaks;
}

double totalStrength(std::span<const Peak> peaks)
{
    return std::accumulate(peaks.begin(), peaks.end(), 0.0,
                           [](double sum, const Peak& peak) { return sum + peak.strength; });
}

double medianHz(std::span<const Peak> peaks)
{
    double left = totalStrength(peaks) / 2;
    return std::ranges::find_if(peaks, [&](const Peak& peak) { return (left -= peak.strength) <= 0; })->hz;
}

/// Returns the middle of the deepest valley in the peaks' spectrum, or 0 if there is none.
double valleyHz(std::span<const Peak> peaks)
{
    constexpr double binsPerOctave = 3, deepBelow = 0.1, leastHill = 0.005;
    const auto binOf = [&](const Peak& peak) {
        return static_cast<Index>(binsPerOctave * std::log2(peak.hz / peaks[0].hz));
    };
    std::vector<double> spectrum(binOf(peaks.back()) + 1);
    for (const Peak& peak : peaks)
        spectrum[binOf(peak)] += peak.strength;
    const double top = std::ranges::max(spectrum);
    double bestHill = leastHill * top, position = -1;
    for (auto begin = spectrum.begin() + 1; begin + 1 < spectrum.end(); ++begin) {
        const double hill =
            std::min(*std::max_element(spectrum.begin(), begin), *std::max_element(begin + 1, spectrum.end()));
        if (hill > bestHill && *begin < deepBelow * hill) {
            const auto end =
                std::find_if(begin, spectrum.end(), [&](double strength) { return strength >= deepBelow * hill; });
            bestHill = hill;
            position = static_cast<double>((begin - spectrum.begin()) + (end - spectrum.begin())) / 2;
        }
    }
    return position < 0 ? 0 : peaks[0].hz * std::exp2(position / binsPerOctave);
}

enum class Timing { Together, Independent, InTurn };

/// Tells from the peaks' times whether two bands are parts of the same sounds, of unrelated ones, or take turns.
Timing timingOf(std::span<const Peak> low, std::span<const Peak> high, double durationS)
{
    constexpr double leastCorrelation = 0.1, leastOverlap = 0.4, mostHarmonics = 12;
    const double stepS = 40 / medianHz(low); // About two rows of the lower band's spectrogram.
    const auto steps = static_cast<std::size_t>(durationS / stepS) + 3;
    const auto envelopeOf = [&](std::span<const Peak> peaks) {
        std::vector<float> envelope(steps);
        for (const Peak& peak : peaks)
            envelope[static_cast<std::size_t>(peak.timeS / stepS) + 1] += peak.strength;
        for (float& level : envelope)
            level = std::sqrt(level);
        return envelope;
    };
    const std::vector<float> a = envelopeOf(low), b = envelopeOf(high);
    // Parts of one sound start and stop together, however dense the song is.
    double both = 0, onlyA = 1e-30, onlyB = 1e-30;
    for (std::size_t i = 2; i < steps; ++i) {
        const double riseA = a[i] - a[i - 2], riseB = b[i] - b[i - 2];
        both += riseA * riseB;
        onlyA += riseA * riseA;
        onlyB += riseB * riseB;
    }
    const double byChance = moments(a).sum * moments(b).sum / static_cast<double>(steps);
    if (medianHz(high) < mostHarmonics * medianHz(low) && both > leastCorrelation * std::sqrt(onlyA * onlyB))
        return Timing::Together;
    return weightedSum(a, b.data()) > leastOverlap * byChance ? Timing::Independent : Timing::InTurn;
}

/// Splits peaks at the valleys between different sounds, and adds a sighting like `blank` for each part.
void addSightings(std::span<const Peak> peaks, Sighting blank, double startS, double durationS,
                  std::vector<Sighting>& found)
{
    if (const double cutHz = valleyHz(peaks); cutHz > 0) {
        const Index count = std::ranges::lower_bound(peaks, cutHz, {}, &Peak::hz) - peaks.begin();
        const auto low = peaks.first(count), high = peaks.subspan(count);
        if (const Timing timing = timingOf(low, high, durationS); timing != Timing::Together) {
            Sighting upper = blank;
            if (timing == Timing::Independent)
                blank.ceilingHz = upper.floorHz = cutHz;
            addSightings(low, blank, startS, durationS, found);
            addSightings(high, upper, startS, durationS, found);
            return;
        }
    }
    constexpr double momentCycles = 2000;
    constexpr std::size_t mostMoments = 16;
    blank.middleHz = medianHz(peaks);
    blank.strength = totalStrength(peaks);
    std::map<Index, Sighting::Moment> moments;
    for (const Peak& peak : peaks) {
        Sighting::Moment& moment = moments[static_cast<Index>(peak.timeS * blank.middleHz / momentCycles)];
        moment = {moment.timeS + (startS + peak.timeS) * peak.strength, moment.strength + peak.strength};
    }
    std::vector<Sighting::Moment> all;
    all.reserve(moments.size());
    for (const auto& [index, sum] : moments)
        all.push_back({sum.timeS / sum.strength, sum.strength});
    std::ranges::stable_sort(all, std::greater(), &Sighting::Moment::strength);
    blank.moments.assign(all.begin(), all.begin() + static_cast<Index>(std::min(all.size(), mostMoments)));
    found.push_back(std::move(blank));
}

} // namespace

std::vector<Sighting> scanForTones(std::span<const SurveySource> sources, const SurveyScope& scope, const Task& task)
{
    constexpr double lowestHz = 10;
    constexpr Index mostQuickPieces = 16;
    const double longestS = scope.isQuick ? 30 : 120, mostSamples = scope.isQuick ? 1 << 19 : 1 << 22;
    struct Piece {
        Index source;
        Index number;
        Index of;
    };
    std::vector<Piece> pieces;
    for (Index source = 0; source < std::ssize(sources); ++source) {
        const double pieceS = std::min(longestS, mostSamples / sources[source].sampleRate);
        const auto count = static_cast<Index>(std::ceil(sources[source].durationS / pieceS));
        for (Index number = 0; number < count; ++number)
            pieces.push_back({source, number, count});
    }
    if (scope.isQuick) {
        std::vector<Piece> spread;
        for (const Index i : Random(0).stratifiedSample(std::ssize(pieces), mostQuickPieces))
            spread.push_back(pieces[i]);
        pieces = std::move(spread);
    }
    // Consecutive pieces share a reader, since some formats are slow to open and to seek in.
    constexpr Index piecesPerReader = 4;
    std::vector<std::vector<Sighting>> found(pieces.size());
    parallelChunks(std::ssize(pieces), piecesPerReader, task, [&](Index begin, Index end) {
        Samples samples;
        Buffer<float> scratch;
        for (Index i = begin; i < end; ++i) {
            const auto [source, number, count] = pieces[i];
            const double rate = sources[source].sampleRate;
            try {
                if (!samples.read || pieces[i - 1].source != source)
                    samples = sources[source].open(sources[source].sampleRate);
                const Index first = number * samples.length / count, last = (number + 1) * samples.length / count;
                const std::vector<Peak> peaks = peaksOf(samples.read(first, last, scratch), rate,
                                                        std::max(scope.minHz, lowestHz), scope.maxHz, task);
                if (!peaks.empty())
                    addSightings(peaks, {source, i}, static_cast<double>(first) / rate,
                                 static_cast<double>(last - first) / rate, found[i]);
            } catch (const Error&) {
                samples = {}; // The analysis proper reports a recording that cannot be read.
            }
        }
    });
    std::vector<Sighting> all;
    for (std::vector<Sighting>& own : found)
        std::ranges::move(own, std::back_inserter(all));
    return all;
}

} // namespace refrain
