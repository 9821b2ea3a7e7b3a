#pragma once
// The preprocessing of Bergamaschi (2018), section 2.2. Matrices have one row per frame.

#include "core/base/Samples.h"
#include "core/features/Stft.h"

namespace refrain {

struct WaveformLevels {
    float mean = 0;
    float peak = 0; ///< The largest distance of a sample from the mean, which is 0 for silence.
};
WaveformLevels waveformLevels(const Samples& samples, const Task& task = {});

struct BinRange {
    Index first = 0;
    Index count = 0;
};
/// Returns the bins that enclose a band. For 50 to 2,000 Hz at 31.25 Hz per bin, these are Bergamaschi's bins 1 to 65.
BinRange binsAround(double minHz, double maxHz, double binHz, Index bins);

/// Returns these bins of the spectrogram of the signal minus `mean`. Levels are in dB relative to the strongest cell in
/// any bin, and no lower than -rangeDb. That reference makes Bergamaschi's scaling by the peak sample unnecessary.
Matrix bandSpectrogramDb(const Samples& samples, float mean, const Stft& stft, BinRange bins, float rangeDb,
                         const Task& task = {});

/// Blurs in place like SciPy's `gaussian_filter`: `sigma` in cells, truncated at 4 sigma, with reflected edges.
void gaussianFilter(Matrix& cells, double sigma, const Task& task = {});

struct Spread {
    float mean = 0;
    float deviation = 0;
};
/// Converts the cells to z-scores in place, and returns the one mean and standard deviation used for all of them.
Spread normalise(Matrix& cells);

} // namespace refrain
