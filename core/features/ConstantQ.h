#pragma once
// The constant-Q transform with the bins of librosa's `chroma_cqt`: seven octaves from C1, at 22,050 Hz.

#include "core/base/Samples.h"
#include "core/base/Task.h"

namespace refrain {

struct ConstantQ {
    static constexpr int sampleRate = 22050;
    static constexpr int octaves = 7;
    static constexpr int binsPerOctave = 36;
    static constexpr double lowestHz = 32.70319566257483;
    /// A hop must be a multiple of this, to be whole samples in the lowest octave.
    static constexpr int hopUnit = 1 << octaves;
};

/// How far the sound's peaks lie from the bins, in bins from -0.5 to 0.5, as librosa's `estimate_tuning`.
/// Past ten minutes it listens to excerpts.
double estimateTuning(const Samples& samples, const Task& task = {});

/// One row per frame, centred as in Stft, and one column per bin from the lowest. A sine of amplitude 1 gives
/// half the square root of its bin's filter length, as in librosa.
Matrix constantQMagnitudes(const Samples& samples, int hopSamples, double tuningBins, const Task& task = {});

} // namespace refrain
