#pragma once

#include "core/features/FilterBank.h"

namespace refrain {

/// The band and time scale at which a song is looked at, and what counts as noise there.
struct ForegroundSettings {
    int sampleRate = 8000;
    double windowS = 0.064;
    double hopS = 0.016;
    double minHz = 50;
    double maxHz = 4000;
    int bands = 64;
    double noiseWindowS = 10.24; ///< A sound that stays for most of this is noise.
    double noiseQuantile = 0.25;
    double clickS = 0.144; ///< Broadband clicks well under this length are removed. 0 keeps them.

    Stft stft() const;
    FilterBank filterBank() const;
    /// The hop in whole samples.
    double stepS() const;
    Index frames(double seconds) const { return std::lround(seconds / stepS()); }

    void serialise(auto& a)
    {
        a("sample_rate", sampleRate, "window_s", windowS, "hop_s", hopS, "min_hz", minHz, "max_hz", maxHz, "bands",
          bands, "noise_window_s", noiseWindowS, "noise_quantile", noiseQuantile, "click_s", clickS);
    }
    bool operator==(const ForegroundSettings&) const = default;
};

/// What stands out of the noise. It does not depend on gain, nor on the colour of the recording chain.
struct Foreground {
    /// Frames by bands: dB above the highest level that the noise usually reaches there, or 0.
    Matrix aboveNoiseDb;
    /// For each frame, how far most bands together stand above their mean noise, up to `greatestSwellDb`.
    /// Waves and gusts show here, and so does loud song.
    std::vector<float> swellDb;

    static constexpr float greatestSwellDb = 4;
    /// Noise is measured in blocks of this many frames. An excerpt that starts on a block gives the values of the
    /// whole signal, except within a noise window and two blocks of its ends.
    static constexpr Index blockFrames = 16;
};

/// From band powers, one frame a row.
Foreground separateForeground(Matrix power, const ForegroundSettings& settings, const Task& task = {});
/// Frames as Stft places them. Those that overhang an end repeat the nearest whole one, as a cut is not a click.
Matrix bandPower(std::span<const float> samples, const Stft& stft, const FilterBank& bank, const Task& task = {});

} // namespace refrain
