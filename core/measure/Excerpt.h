#pragma once
// The spectra in and round one stretch of a recording.

#include "core/features/Foreground.h"

#include <vector>

namespace refrain {

/// A stretch of time and a band.
struct SoundBox {
    double onsetS = 0;
    double offsetS = 0;
    double lowHz = 0;
    double highHz = 0;
};

/// With bins twice as close as its window gives, so that peaks are smooth.
Stft paddedStft(const ForegroundSettings& view);

/// Evenly spaced frames.
struct FrameSteps {
    Index first = 0;
    Index stride = 1;
    Index count = 0;

    /// At most `most` of the frames that are centred in the stretch, or else the one nearest to it. None where it
    /// lies outside the samples.
    static FrameSteps within(double fromS, double toS, Index most, const Stft& stft, const Samples& samples,
                             double sampleRate);
    TimeGrid grid(const Stft& stft, double sampleRate) const;
};

/// A row per frame, over the first `bins` bins.
Matrix powerAtFrames(const Samples& samples, const Stft& stft, FrameSteps frames, Index bins);
/// For each column, the value that `share` of its rows lie below, evened out over the neighbouring columns.
std::vector<float> quietLevels(const Matrix& cells, double share);

} // namespace refrain
