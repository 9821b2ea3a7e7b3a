#pragma once

#include "core/measure/Excerpt.h"

#include <array>
#include <optional>

namespace refrain {

/// Measurements in the manner of Raven Pro, from the linear power of the spectrogram's cells inside a box.
/// Frequencies are those of bins, and times those of frames.
struct BoxMeasures {
    static constexpr std::array shares{0.05, 0.25, 0.5, 0.75, 0.95};

    double peakHz = 0;                 ///< The frequency of the strongest cell.
    double peakTimeS = 0;              ///< The time of the strongest cell.
    double peakDb = 0;                 ///< The level of the strongest cell, relative to a full-scale sine.
    std::array<double, 5> quantilesHz; ///< The frequencies below which each of `shares` of the energy lies.
    std::array<double, 5> quantilesS;  ///< The times before which each of `shares` of the energy lies.
    double aggregateEntropyBits = 0;   ///< The entropy of the summed spectrum.
    double averageEntropyBits = 0;     ///< The mean of the frames' spectral entropies.
    /// The mean over frames of ln(geometric mean / arithmetic mean): -0.58 for white noise, and far lower for a tone.
    double wienerEntropy = 0;
    double levelDb = 0; ///< The RMS level within the band, relative to a full-scale sine.
};

/// Measures a box, or returns nothing if it holds no cell or only digital silence. Memory hardly grows with its length.
std::optional<BoxMeasures> measureBox(const Samples& samples, double sampleRate, const Stft& stft, const SoundBox& box,
                                      const Task& task = {});

} // namespace refrain
