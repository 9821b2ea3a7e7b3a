#include "core/measure/PitchTracker.h"

#include "core/base/ArgmaxOfRow.h"
#include "core/measure/MeasureKernels.h"

#include <numbers>

namespace refrain {
namespace {

constexpr double candidatesPerOctave = 72;

/// Returns the weight of sound at `multiple` times the pitch. It decays, so that half the pitch scores lower.
double combWeight(double multiple)
{
    return 1 / std::sqrt(std::max(std::round(multiple), 1.0));
}

double combTooth(double multiple)
{
    return multiple < 0.25 ? 0 : combWeight(multiple) * std::cos(2 * std::numbers::pi * multiple);
}

/// Returns the Viterbi path: a candidate per row that maximises the total score, minus a cost for each change of pitch.
std::vector<Index> viterbiPath(Matrix scores)
{
    constexpr auto stepCost = static_cast<float>(2.5 / candidatesPerOctave);
    const Index count = scores.cols();
    std::vector<float> reachable(count), costs(count), fromBelow(count), fromAbove(count);
    for (Index c = 0; c < count; ++c)
        costs[c] = stepCost * static_cast<float>(c);
    for (Index row = 0; row < scores.rows(); ++row) {
        const std::span<float> sums = scores.row(row);
        std::ranges::transform(sums, reachable, sums.begin(), std::plus());
        // The cost is linear in distance, so the best predecessor is a running maximum from each side.
        float below = sums.front(), above = sums.back() - costs.back();
        for (Index up = 0, down = count - 1; up < count; ++up, --down) {
            fromBelow[up] = below = std::max(below, sums[up] + costs[up]);
            fromAbove[down] = above = std::max(above, sums[down] - costs[down]);
        }
        for (Index c = 0; c < count; ++c)
            reachable[c] = std::max(fromBelow[c] - costs[c], fromAbove[c] + costs[c]);
    }
    std::vector<Index> path(scores.rows());
    for (Index row = scores.rows() - 1; row >= 0; --row) {
        const std::span<float> sums = scores.row(row);
        if (row + 1 < scores.rows())
            std::ranges::transform(sums, costs, sums.begin(), [next = costs[path[row + 1]]](float sum, float cost) {
                return sum - std::abs(cost - next);
            });
        path[row] = argmaxOfRow(scores, row);
    }
    return path;
}

/// Climbs from `start` to a local maximum and interpolates it. The path's cost would otherwise flatten a sweep.
std::optional<double> peakNear(std::span<const float> scores, Index start)
{
    for (Index c = start; c > 0 && c + 1 < std::ssize(scores);) {
        const float below = scores[c - 1] - scores[c], above = scores[c + 1] - scores[c];
        if (below <= 0 && above <= 0)
            return static_cast<double>(c) + (below + above < 0 ? (below - above) / (below + above) / 2 : 0);
        c += above > below ? 1 : -1;
    }
    return std::nullopt;
}

} // namespace

PitchTracker::PitchTracker(const ForegroundSettings& view)
    : sampleRate_(view.sampleRate), noiseReachS_(view.noiseWindowS / 5), stft_(paddedStft(view)),
      binHz_(sampleRate_ / stft_.fftSamples()),
      bins_(std::min(static_cast<Index>(view.maxHz / binHz_) + 1, stft_.bins())),
      lowestHz_(std::max(5 * binHz_, 0.6 * view.minHz)), // The window cannot resolve closer harmonics.
      candidates_(std::max<Index>(
          std::lround(candidatesPerOctave * std::log2(binHz_ * static_cast<double>(bins_) / lowestHz_)), 3)),
      combs_(combs())
{
}

double PitchTracker::pitchHz(double candidate) const
{
    return lowestHz_ * std::exp2(candidate / candidatesPerOctave);
}

Matrix PitchTracker::combs() const
{
    Matrix teeth(bins_, candidates_);
    for (Index c = 0; c < candidates_; ++c) {
        const double multiplePerBin = binHz_ / pitchHz(static_cast<double>(c));
        for (Index bin = 0; bin < bins_; ++bin)
            teeth(bin, c) = static_cast<float>(combTooth(multiplePerBin * static_cast<double>(bin)));
    }
    return teeth;
}

/// Returns the fourth root of the power above the noise, so that weak harmonics count. Faint frames are all 0.
Matrix PitchTracker::foregroundOf(const Samples& samples, const SoundBox& box, FrameSteps frames) const
{
    constexpr double quietShare = 0.1;
    constexpr float overQuietLevel = 40; // Four times the mean, which the power of noise seldom passes.
    constexpr float faintCell = 1e-3F, faintFrame = 2e-3F;
    const double reachS = std::max(noiseReachS_, (box.offsetS - box.onsetS) / 2);
    const FrameSteps around =
        FrameSteps::within(box.onsetS - reachS, box.offsetS + reachS, 96, stft_, samples, sampleRate_);
    const std::vector<float> quiet = noiseSpectrum(powerAtFrames(samples, stft_, around, bins_), quietShare);
    Matrix cells = powerAtFrames(samples, stft_, frames, bins_);
    std::vector<float> noise(bins_);
    for (Index bin = 0; bin < bins_; ++bin) {
        const double hz = binHz_ * static_cast<double>(bin);
        const bool inside = hz >= box.lowHz - 3 * binHz_ && hz <= box.highHz + 3 * binHz_;
        noise[bin] = inside ? overQuietLevel * quiet[bin] : std::numeric_limits<float>::infinity();
    }
    std::vector<int> standsOut(cells.rows());
    for (Index row = 0; row < cells.rows(); ++row) {
        const std::span<float> power = cells.row(row);
        int outstanding = 0;
        for (Index bin = 0; bin < bins_; ++bin) {
            power[bin] = std::max(power[bin] - noise[bin], 0.F);
            outstanding += power[bin] > 1.5F * noise[bin];
        }
        standsOut[row] = outstanding;
    }
    const float loudest = std::ranges::max(cells.values());
    for (Index row = 0; row < cells.rows(); ++row) {
        const float peak = std::ranges::max(cells.row(row));
        const bool clear = standsOut[row] > 0 && peak > faintFrame * loudest;
        for (float& cell : cells.row(row))
            cell = clear && cell > faintCell * peak ? std::sqrt(std::sqrt(cell)) : 0;
    }
    return cells;
}

/// Returns a harmonicity that is near 1 if all the power lies on harmonics of `hz`, and near 0 for noise.
double PitchTracker::harmonicity(std::span<const float> spectrum, double hz) const
{
    double onTeeth = 0, all = 1e-30;
    for (Index bin = 0; bin < bins_; ++bin) {
        if (const double amplitude = spectrum[bin] * spectrum[bin]; amplitude > 0) {
            const double multiple = binHz_ * static_cast<double>(bin) / hz;
            onTeeth += amplitude * combTooth(multiple);
            all += amplitude * combWeight(multiple);
        }
    }
    return onTeeth / all;
}

Contour PitchTracker::track(const Samples& samples, const SoundBox& box) const
{
    constexpr Index maxFrames = 500;
    constexpr double minHarmonicity = 0.45;
    const FrameSteps frames = FrameSteps::within(box.onsetS, box.offsetS, maxFrames, stft_, samples, sampleRate_);
    Contour contour{frames.grid(stft_, sampleRate_), std::vector<float>(frames.count)};
    if (frames.count == 0)
        return contour;
    const Matrix cells = foregroundOf(samples, box, frames);
    Matrix scores = sparseProduct(cells, combs_);
    const float best = std::ranges::max(scores.values());
    if (!(best > 0))
        return contour;
    for (float& score : scores.values())
        score /= best;
    const std::vector<Index> path = viterbiPath(scores);
    for (Index row = 0; row < cells.rows(); ++row)
        if (const auto peak = peakNear(scores.row(row), path[row]);
            peak && harmonicity(cells.row(row), pitchHz(*peak)) >= minHarmonicity)
            contour.hz[row] = static_cast<float>(pitchHz(*peak));
    const Index framesPerWindow = stft_.windowSamples() / (stft_.hopSamples() * frames.stride);
    // A run no longer than one window may be a burst of noise.
    contour.smoothRuns(std::max<Index>(framesPerWindow + 1, 3), framesPerWindow / 4);
    return contour;
}

} // namespace refrain
