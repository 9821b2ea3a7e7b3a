#pragma once

#include "core/features/BandKernels.h"
#include "core/features/Stft.h"

#include <vector>

namespace refrain {

/// Converts to Slaney's mel scale, librosa's default, which is linear below 1 kHz and logarithmic above.
double hzToMel(double hz);
double melToHz(double mel);

/// A bank of overlapping triangular filters of equal area over the bins of an FFT. It is thread-safe.
class FilterBank {
public:
    /// Returns the same bank as librosa's `filters.mel`.
    static FilterBank mel(double sampleRate, int fftSamples, int bands, double minHz, double maxHz);
    /// Returns a bank evenly spaced in log(frequency + kneeHz), a mel-like scale that suits any animal's range.
    static FilterBank logarithmic(double sampleRate, int fftSamples, int bands, double minHz, double maxHz,
                                  double kneeHz);

    Index bands() const { return std::ssize(cornersHz_) - 2; }
    /// Returns the centre of a band, which may be fractional. Band b spans centreHz(b - 0.5) to centreHz(b + 0.5).
    double centreHz(double band) const;

    /// Converts one frame's power per bin to its power per band.
    void apply(std::span<const float> power, std::span<float> out) const;
    /// Returns the band powers of a signal, one frame per row, computed in parallel.
    Matrix power(const Stft& stft, std::span<const float> samples, const Task& task = {}) const;
    /// Returns the band powers of a signal after subtracting `offset` from each sample.
    Matrix power(const Stft& stft, const Samples& samples, float offset, const Task& task = {}) const;

private:
    FilterBank(double sampleRate, int fftSamples, std::vector<double> cornersHz);

    std::vector<double> cornersHz_; ///< Band b rises from corner b to b + 1 and falls to b + 2.
    BandWeights weights_;
};

} // namespace refrain
