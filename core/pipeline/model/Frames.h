#pragma once
// From samples to the frames of each kind of features, for learning and for applying a model alike.

#include "core/features/PaperFeatures.h"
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

    /// For the paper's features, a recording below the analysis rate keeps its own where the window and hop are
    /// whole samples there: the bins are the same, for a fraction of the work.
    Framing(const Parameters& fitted, int recordingRate);

    Stft stft() const { return {windowSamples, hopSamples}; }
    double binHz() const { return static_cast<double>(sampleRate) / windowSamples; }
};

/// What the vocabulary is learned from.
struct Frames {
    Matrix frames;
    TimeGrid grid;
    std::vector<float> columnHz; ///< Of the columns of frameSpectra(frames), and of `subset`.
    WaveformLevels levels;       ///< Not measured for the noise-robust features, which do not depend on it.
    Spread spread;               ///< Of the values that `frames` were normalised from, likewise.
    /// The noise-robust features find these on the way, under unitSettings(fitted).
    std::optional<DescribedUnits> units;
    bool silent = false;
};

/// Of samples at the Framing's rate. `subset`, if given, gets the band's decibels from before any filter.
Frames computeFrames(const Samples& samples, const Parameters& fitted, const Framing& framing, const Task& task,
                     Matrix* subset = nullptr);
/// How the words are learned from this kind of frames.
VocabularySettings vocabularySettings(const Parameters& fitted);
/// The columns of Frames::frames.
Index frameWidth(const Parameters& fitted);
/// The time from one frame to the next, in hops.
Index hopsPerFrame(const Parameters& parameters);
/// Frames or words as spectra that can be shown. MFCCs and noise-robust frames are not spectra themselves.
Matrix frameSpectra(const Matrix& frames, const Parameters& fitted);

} // namespace refrain
