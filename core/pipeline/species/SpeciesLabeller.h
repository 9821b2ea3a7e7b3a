#pragma once

#include "core/pipeline/results/Labeller.h"
#include "core/pipeline/species/SpeciesPredictor.h"

namespace refrain {

/// All that the tables of a species run depend on.
struct SpeciesRun {
    QByteArray modelFile;
    int channel = 1;
    double threshold = defaultThreshold;
    bool allScores = false; ///< Also writes scores.csv, with a row for every window and species.

    void serialise(auto& a) { a(modelFile, channel, threshold, allScores); }
};

/// Returns the labeller that writes detections.csv. Its Labeller::model holds the serialised run.
Labeller speciesLabeller(const SpeciesRun& run);

} // namespace refrain
