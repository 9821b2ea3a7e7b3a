#pragma once

#include <span>

namespace refrain {

/// Shifts the clip's pitch in place by this many semitones, up to an octave, and leaves sounds at their times.
/// It stretches by waveform-similarity overlap-add (Verhelst and Roelands 1993) and then resamples.
void shiftPitch(std::span<float> clip, double semitones);

} // namespace refrain
