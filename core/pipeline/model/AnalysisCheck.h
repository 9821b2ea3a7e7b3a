#pragma once
// Checks of the stored parts of an analysis. A checksum finds damage, but not a part that is wrong as it was written.
// Each function throws an Error unless the part fits those it depends on, so that no use of it can index out of range.

#include "core/pipeline/model/Analysis.h"

namespace refrain {

void checkPart(const AnalysisRecord& record);
void checkPart(const LearnedTopics& topics, const Parameters& fitted);
void checkPart(const LearnedUnits& units, const Parameters& fitted);
void checkPart(const RecordingTopics& result, const LearnedTopics& topics);
void checkPart(const RecordingUnits& result, const LearnedUnits& units);

} // namespace refrain
