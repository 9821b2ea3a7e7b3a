#pragma once

#include "core/features/FilterBank.h"

namespace refrain {

/// The band and resolution of the spectrogram in which song is sought, and how its noise is estimated.
struct ForegroundSettings {
    int sampleRate = 8000;
    double windowS = 0.064;
    double hopS = 0.016;
    double minHz = 50;
    double maxHz = 4000;
    int bands = 64;
    double noiseWindowS = 10.24; ///< A sound that lasts for most of this time counts as noise.
    double noiseQuantile = 0.25;
    double clickS = 0.144; ///< Broadband clicks much shorter than this are removed. 0 keeps them.

    Stft stft() const;
    FilterBank filterBank() const;
    /// Returns the hop in seconds, after rounding it to whole samples.
    double stepS() const;
    Index frames(double seconds) const { return std::lround(seconds / stepS()); }

    void serialise(auto& a)
    {
        a("sample_rate", sampleRate, "window_s", windowS, "hop_s", hopS, "min_hz", minHz, "max_hz", maxHz, "bands",
          bands, "noise_window_s", noiseWindowS, "noise_quantile", noiseQuantile, "click_s", clickS);
    }
    bool operator==(const ForegroundSettings&) const = default;
};

/// A spectrogram with its background noise subtracted, which cancels the recorder's gain and frequency response.
struct Foreground {
    /// Each cell's level above the usual peak level of the noise there, or 0. Rows are frames and columns are bands.
    Matrix aboveNoiseDb;
    /// Each frame's broadband rise: the median over bands of the level above the mean noise, up to `maxSwellDb`.
    /// Waves and gusts raise it, and so does loud song.
    std::vector<float> swellDb;

    static constexpr float maxSwellDb = 4;
    /// Noise is measured in blocks of this many frames. An excerpt that starts on a block boundary gives the same
    /// values as the whole signal, except within a noise window and two blocks of its ends.
    static constexpr Index blockFrames = 16;
};

/// Removes clicks and background noise from band powers, which have one frame per row. Frames that were not
/// recorded (see RecordedFrames.h) have no part in the noise, and no foreground.
Foreground separateForeground(Matrix power, const ForegroundSettings& settings, const Task& task = {});
/// Returns a signal's band powers, one Stft frame per row. Frames that overhang an end copy the nearest whole frame, so
/// that the cut does not look like a click.
Matrix bandPower(std::span<const float> samples, const Stft& stft, const FilterBank& bank, const Task& task = {});

} // namespace refrain
