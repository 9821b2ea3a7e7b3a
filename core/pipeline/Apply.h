#pragma once

#include "core/pipeline/Analysis.h"

namespace refrain {

/// The model under `wanted`, a copy of its fitted settings. The channel, the seed, the sensitivity and the number of
/// types can differ without learning again; a change to any other is an Error.
Analysis adaptedModel(Analysis trained, const Parameters& wanted);

/// The results for the next part of a recording. `topics` holds that part's mixtures and their grid, and no words.
using AppliedPart = std::function<void(const RecordingTopics& topics, const Labels& units)>;

/// Labels a recording with a trained model, some minutes at a time, in memory that does not grow with its length.
/// Features that are normalised by recording are normalised by part.
void applyAnalysis(const Analysis& analysis, const Recording& recording, const AppliedPart& onPart, const Task& task);

/// Writes topics.csv and units.csv for the recordings. Returns a message for each that was left out or that
/// cannot hold the model's band. If all are left out, that is an Error and earlier tables stay as they were.
QStringList applyToFolder(const Analysis& analysis, std::span<const Recording> recordings, const QString& folder,
                          const Context& context);

} // namespace refrain
