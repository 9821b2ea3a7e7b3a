#pragma once
// From samples to the frames of each kind of features, for learning and for applying a model alike.

#include "core/features/BergamaschiFeatures.h"
#include "core/project/Parameters.h"
#include "core/topics/Vocabulary.h"
#include "core/units/UnitFinder.h"

namespace refrain {

/// How one recording is cut into frames under fitted settings.
struct Framing {
    int sampleRate = 0;
    int windowSamples = 0;
    int hopSamples = 0;
    BinRange bins;

    /// With the features of Bergamaschi (2018), a recording below the analysis rate keeps its own rate if the window
    /// and hop are whole samples there. The bins are the same, for a fraction of the work.
    Framing(const Parameters& fitted, int recordingRate);

    Stft stft() const { return {windowSamples, hopSamples}; }
    double binHz() const { return static_cast<double>(sampleRate) / windowSamples; }
};

/// What the vocabulary is learned from.
struct Frames {
    Matrix frames;
    TimeGrid grid;
    std::vector<float> columnHz; ///< The frequencies of the columns of frameSpectra(frames), and of `subset`.
    WaveformLevels levels;       ///< Not measured for the noise-robust features, which do not depend on it.
    Spread spread;               ///< The mean and deviation that normalised `frames`. Likewise.
    /// The units, under unitSettings(fitted), if computing the features found them too. The noise-robust features do.
    std::optional<DescribedUnits> units;
    bool silent = false;
};

/// Computes the frames of samples at the Framing's rate. `subset`, if given, gets the band's decibels before any
/// filter.
Frames computeFrames(const Samples& samples, const Parameters& fitted, const Framing& framing, const Task& task,
                     Matrix* subset = nullptr);
/// Returns the settings for learning words from this kind of frames.
VocabularySettings vocabularySettings(const Parameters& fitted);
/// Returns the number of columns of Frames::frames.
Index frameWidth(const Parameters& fitted);
/// Returns the time from one frame to the next, in hops.
Index hopsPerFrame(const Parameters& parameters);
/// Converts frames or words to spectra that can be shown. MFCCs and noise-robust frames are not spectra themselves.
Matrix frameSpectra(const Matrix& frames, const Parameters& fitted);

} // namespace refrain
