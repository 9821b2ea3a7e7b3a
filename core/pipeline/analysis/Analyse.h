#pragma once

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// From recordings to topics and units. It never reads a label.
AnalysisRun analyse(std::span<const Recording> recordings, const Parameters& parameters, const Context& context);

/// Replaces the results for the excerpts by those for whole recordings: all of them, or as many as `mostBytes` hold.
void labelWholeRecordings(Analysis& analysis, std::span<const Recording> recordings, const Task& task,
                          double mostBytes = 1 << 29);

} // namespace refrain
