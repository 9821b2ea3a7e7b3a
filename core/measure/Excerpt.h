#pragma once
// Spectra in and around one part of a recording.

#include "core/features/Foreground.h"

#include <vector>

namespace refrain {

/// A time range and a frequency band.
struct SoundBox {
    double onsetS = 0;
    double offsetS = 0;
    double lowHz = 0;
    double highHz = 0;
};

/// Returns the STFT of `view`, zero-padded to twice its window so that spectral peaks are smooth.
Stft paddedStft(const ForegroundSettings& view);

/// A series of evenly spaced STFT frames.
struct FrameSteps {
    Index first = 0;
    Index stride = 1;
    Index count = 0;

    /// Returns up to `most` of the frames centred in a time range, or the nearest frame if there is none. The result is
    /// empty if the range lies outside the samples.
    static FrameSteps within(double fromS, double toS, Index most, const Stft& stft, const Samples& samples,
                             double sampleRate);
    TimeGrid grid(const Stft& stft, double sampleRate) const;
};

/// Returns the power in the first `bins` bins of each frame, one frame per row.
Matrix powerAtFrames(const Samples& samples, const Stft& stft, FrameSteps frames, Index bins);
/// Estimates the noise spectrum as the `share` quantile of each column, smoothed over neighbouring columns.
std::vector<float> noiseSpectrum(const Matrix& cells, double share);

} // namespace refrain
