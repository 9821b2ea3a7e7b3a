#pragma once

#include "core/measure/Contour.h"
#include "core/measure/Excerpt.h"

namespace refrain {

/// Follows the fundamental through a unit, even where it is weak or missing under its harmonics.
///
/// Each frame's spectrum, less the noise round the unit, is scored against a comb of cosine lobes for each candidate
/// pitch, an idea from Camacho and Harris's SWIPE (2008). The best path that seldom leaps is then the contour.
/// Safe to share between threads.
class PitchTracker {
public:
    /// For samples at the rate of `view`, in its band and at its time scale.
    explicit PitchTracker(const ForegroundSettings& view);

    /// Only the sound inside the box counts, but the pitch may lie below it.
    Contour track(const Samples& samples, const SoundBox& box) const;

private:
    double pitchHz(double candidate) const;
    Matrix combs() const;
    Matrix foregroundOf(const Samples& samples, const SoundBox& box, FrameSteps frames) const;
    double fitOf(std::span<const float> spectrum, double hz) const;

    double sampleRate_;
    double noiseReachS_;
    Stft stft_;
    double binHz_;
    Index bins_;
    double lowestHz_;
    Index candidates_;
    Matrix combs_; ///< A column for each candidate.
};

} // namespace refrain
