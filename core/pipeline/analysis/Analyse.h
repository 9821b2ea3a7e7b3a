#pragma once

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Learns topics and units from the recordings. It never reads a label.
AnalysisRun analyse(std::span<const Recording> recordings, const Parameters& parameters, const Context& context);

/// Replaces a run's results by those of applying its models to the whole recordings. It keeps the units of all, and
/// the topics of as many as fit in `mostBytes`.
void labelWholeRecordings(AnalysisRun& run, std::span<const Recording> recordings, const Task& task,
                          double mostBytes = 1 << 29);

} // namespace refrain
