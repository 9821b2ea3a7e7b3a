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
    /// A hop must be a multiple of this, so that it is a whole number of samples in the lowest octave.
    static constexpr int hopUnit = 1 << octaves;
};

/// Returns the offset of the sound's spectral peaks from the bin centres, from -0.5 to 0.5 bins, as librosa's
/// `estimate_tuning` does. It reads only excerpts of a sound longer than ten minutes.
double estimateTuning(const Samples& samples, const Task& task = {});

/// Returns the transform's magnitudes, with a row per frame (centred as in Stft) and a column per bin from the lowest.
/// As in librosa, a sine of amplitude 1 gives half the square root of its bin's filter length.
Matrix constantQMagnitudes(const Samples& samples, int hopSamples, double tuningBins, const Task& task = {});

} // namespace refrain
