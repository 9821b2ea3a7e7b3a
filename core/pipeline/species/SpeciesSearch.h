#pragma once

#include "core/pipeline/species/Detections.h"

namespace refrain {

/// Runs the predictor over the recordings, several at a time, and hands over each one's detections in order.
/// Returns a message for each that was left out or may be wrong. If all are left out, that is an Error.
QStringList findSpecies(const SpeciesPredictor& predictor, std::span<const Recording> recordings, double threshold,
                        const std::function<void(const Recording&, Detections)>& onRecording, const Task& task);

} // namespace refrain
