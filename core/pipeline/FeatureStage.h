#pragma once

#include "core/features/PaperFeatures.h"
#include "core/pipeline/Context.h"
#include "core/project/ProjectState.h"

namespace refrain {

/// How one recording is cut into frames under fitted settings.
struct Framing {
    int sampleRate = 0;
    int windowSamples = 0;
    int hopSamples = 0;
    BinRange bins;

    /// A recording below the analysis rate keeps its own where the window and hop are whole samples there:
    /// the bins are the same, for a fraction of the work.
    Framing(const Parameters& fitted, int recordingRate);

    Stft stft() const { return {windowSamples, hopSamples}; }
    double binHz() const { return static_cast<double>(sampleRate) / windowSamples; }
};

/// What the vocabulary is learned from.
struct FileFeatures {
    Matrix frames;
    TimeGrid grid;
    std::vector<float> columnHz;
    WaveformLevels levels;
    Spread spread; ///< Of the filtered decibels that `frames` were normalised from.
    double decodeS = 0;
    double computeS = 0;
};

/// Refuses, before any work, more audio than one analysis can hold.
void requireWithinLimits(std::span<const Recording> recordings, const Parameters& fitted);

/// A recording that is unreadable, silent or too short is an Error that says so. `subset`, if given, gets
/// the decibels from before the filter.
std::shared_ptr<const FileFeatures> fileFeatures(const Recording& recording, const Parameters& fitted,
                                                 const Context& context, Matrix* subset = nullptr);

} // namespace refrain
