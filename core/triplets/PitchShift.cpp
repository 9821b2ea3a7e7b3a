#include "core/triplets/PitchShift.h"

#include "core/features/SpectrumKernels.h"

#include <Eigen/Core>

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace refrain {
namespace {

// Grains of 16 ms keep the notes of a trill apart, and the search spans a period of anything above 250 Hz.
constexpr Index grainHop = 256, grainSearch = 64;
constexpr Index sincTaps = 16, sincPhases = 256;

double raisedCosine(double share)
{
    return 0.5 - 0.5 * std::cos(std::numbers::pi * share);
}

/// At least `length` samples, of which sample i sounds like the clip at i / factor.
Buffer<float> stretchedInTime(std::span<const float> clip, double factor, Index length)
{
    constexpr Index margin = 8 * grainHop;
    Buffer<float> padded(std::ssize(clip) + 2 * margin, 0.F), result(length + grainHop);
    std::copy(clip.begin(), clip.end(), padded.begin() + margin);
    std::array<float, grainHop> fadeIn{};
    for (Index i = 0; i < grainHop; ++i)
        fadeIn[i] = static_cast<float>(raisedCosine((static_cast<double>(i) + 0.5) / grainHop));

    std::array<float, 2 * grainSearch> likeness{};
    const float* fading = padded.data() + margin; // How the last grain would have gone on.
    for (Index out = 0; out < length; out += grainHop) {
        const float* earliest = padded.data() + margin + std::lround(static_cast<double>(out) / factor) - grainSearch;
        convolve(earliest, 1, {fading, 2 * grainSearch}, likeness);
        const float* rising = earliest + (std::max_element(likeness.begin(), likeness.end()) - likeness.begin());
        for (Index i = 0; i < grainHop; ++i)
            result[out + i] = fading[i] + fadeIn[i] * (rising[i] - fading[i]);
        fading = rising + grainHop;
    }
    return result;
}

/// One row for each position between two samples. `cutoff` is a share of the highest frequency.
Matrix interpolationFilters(double cutoff)
{
    Matrix filters(sincPhases, sincTaps);
    for (Index phase = 0; phase < sincPhases; ++phase) {
        const std::span<float> taps = filters.row(phase);
        for (Index tap = 0; tap < sincTaps; ++tap) {
            // From the middle of the phase, which is never a whole sample away.
            const double distance =
                static_cast<double>(tap + 1) - sincTaps / 2.0 - (static_cast<double>(phase) + 0.5) / sincPhases;
            taps[tap] = static_cast<float>(std::sin(std::numbers::pi * cutoff * distance) / distance *
                                           raisedCosine(1 + 2 * distance / sincTaps));
        }
        shiftAndScale(taps, 0, 1 / std::accumulate(taps.begin(), taps.end(), 0.F));
    }
    return filters;
}

} // namespace

void shiftPitch(std::span<float> clip, double semitones)
{
    const double factor = std::exp2(std::clamp(semitones, -12.0, 12.0) / 12);
    const Buffer<float> stretched =
        stretchedInTime(clip, factor, std::lround(static_cast<double>(clip.size()) * factor) + sincTaps + 1);
    const Matrix filters = interpolationFilters(std::min(1 / factor, 1.0));
    using Taps = Eigen::Map<const Eigen::Vector<float, sincTaps>>;
    for (Index i = 0; i < std::ssize(clip); ++i) {
        const auto position =
            static_cast<std::size_t>(static_cast<Index>(static_cast<double>(i) * factor * sincPhases));
        clip[i] = Taps(filters.row(position % sincPhases).data()).dot(Taps(&stretched[position / sincPhases]));
    }
}

} // namespace refrain
