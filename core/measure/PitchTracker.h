#pragma once

#include "core/measure/Contour.h"
#include "core/measure/Excerpt.h"

namespace refrain {

/// Tracks the fundamental frequency of a unit, even where it is weak or missing. It is thread-safe.
///
/// Each frame's spectrum, minus the noise around the unit, is scored against a comb of cosine lobes for each candidate
/// pitch, as in SWIPE (Camacho and Harris 2008). The contour is the Viterbi path through the scores, with a cost for
/// jumps.
class PitchTracker {
public:
    /// Makes a tracker for the sample rate, band and resolution of `view`.
    explicit PitchTracker(const ForegroundSettings& view);

    /// Returns the contour of the sound inside `box`. The pitch itself may lie below the box.
    Contour track(const Samples& samples, const SoundBox& box) const;

private:
    double pitchHz(double candidate) const;
    Matrix combs() const;
    Matrix foregroundOf(const Samples& samples, const SoundBox& box, FrameSteps frames) const;
    double harmonicity(std::span<const float> spectrum, double hz) const;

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
