#pragma once
// The preprocessing of Bergamaschi (2018), section 2.2. Matrices have one row per frame.

#include "core/base/Samples.h"
#include "core/features/Stft.h"

namespace refrain {

struct WaveformLevels {
    float mean = 0;
    float peak = 0; ///< The greatest distance from the mean: 0 for silence.
};
WaveformLevels waveformLevels(const Samples& samples, const Task& task = {});

struct BinRange {
    Index first = 0;
    Index count = 0;
};
/// The bins that bracket a band. For 50 to 2000 Hz at 31.25 Hz a bin, these are the paper's bins 1 to 65.
BinRange binsAround(double minHz, double maxHz, double binHz, Index bins);

/// The bins of the spectrogram of the signal less `mean`, in dB relative to the strongest cell of the whole
/// spectrogram and no lower than -rangeDb. That reference cancels the paper's scaling by the peak.
Matrix subsetDecibels(const Samples& samples, float mean, const Stft& stft, BinRange bins, float rangeDb,
                      const Task& task = {});

/// In place, a 2-D Gaussian of `sigma` cells cut at 4 sigma, with reflected edges, as SciPy's gaussian_filter.
void gaussianFilter(Matrix& cells, double sigma, const Task& task = {});

struct Spread {
    float mean = 0;
    float deviation = 0;
};
/// In place, one mean and one standard deviation over all cells. Returns them.
Spread normalise(Matrix& cells);

} // namespace refrain
