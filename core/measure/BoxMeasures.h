#pragma once

#include "core/measure/Excerpt.h"

#include <array>
#include <optional>

namespace refrain {

/// Measurements in the manner of Raven Pro, from the linear power of the spectrogram's cells inside a box.
/// Frequencies are those of bins, and times those of frames.
struct BoxMeasures {
    static constexpr std::array shares{0.05, 0.25, 0.5, 0.75, 0.95};

    double peakHz = 0; ///< Of the strongest cell, as are the next two.
    double peakTimeS = 0;
    double peakDb = 0;                 ///< Relative to a full-scale sine.
    std::array<double, 5> quantilesHz; ///< Below which each of `shares` of the energy lies.
    std::array<double, 5> quantilesS;
    double aggregateEntropyBits = 0; ///< Of the summed spectrum.
    double averageEntropyBits = 0;   ///< The mean over frames, as is the next.
    /// The natural logarithm of the geometric over the arithmetic mean: -0.58 for white noise, far less for a tone.
    double wienerEntropy = 0;
};

/// Empty where the box holds no cell, or only digital silence. Memory hardly grows with its length.
std::optional<BoxMeasures> measureBox(const Samples& samples, double sampleRate, const Stft& stft, const SoundBox& box,
                                      const Task& task = {});

} // namespace refrain
