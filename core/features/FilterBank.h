#pragma once

#include "core/features/BandKernels.h"
#include "core/features/Stft.h"

#include <vector>

namespace refrain {

/// Slaney's mel scale, as librosa's default: linear below 1 kHz and logarithmic above.
double hzToMel(double hz);
double melToHz(double mel);

/// Overlapping triangular bands of equal area over the bins of an FFT. Safe to share between threads.
class FilterBank {
public:
    /// As librosa's `filters.mel`.
    static FilterBank mel(double sampleRate, int fftSamples, int bands, double minHz, double maxHz);
    /// Evenly spaced in log(frequency + kneeHz): a mel-like scale for any animal's range.
    static FilterBank logarithmic(double sampleRate, int fftSamples, int bands, double minHz, double maxHz,
                                  double kneeHz);

    Index bands() const { return std::ssize(cornersHz_) - 2; }
    /// Takes fractions too: band b stands for the range from centreHz(b - 0.5) to centreHz(b + 0.5).
    double centreHz(double band) const;

    /// From one frame's power in every bin to its power in every band.
    void apply(std::span<const float> power, std::span<float> out) const;
    /// The same for every frame of a signal, one a row, in parallel.
    Matrix power(const Stft& stft, std::span<const float> samples, const Task& task = {}) const;
    /// The same for the signal less `offset`.
    Matrix power(const Stft& stft, const Samples& samples, float offset, const Task& task = {}) const;

private:
    FilterBank(double sampleRate, int fftSamples, std::vector<double> cornersHz);

    std::vector<double> cornersHz_; ///< Band b rises from corner b to b + 1 and falls to b + 2.
    BandWeights weights_;
};

} // namespace refrain
