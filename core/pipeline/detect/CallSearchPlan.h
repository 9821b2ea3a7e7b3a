#pragma once
// Chooses from the examples how to listen for calls like them.

#include "core/detect/Candidates.h"
#include "core/pipeline/detect/CallExamples.h"

namespace refrain {

/// Divides usable examples into groups whose names are near enough in length and pitch to share a spectrogram.
std::vector<std::vector<CallExample>> groupedByScale(std::vector<CallExample> examples);

/// Returns the search for a group's calls, at the time scale and with the kind of unit detector that best find its
/// examples. `names` gives the roles their numbers.
CallSearch planSearch(const std::vector<CallExample>& group, const QStringList& names, int channel, const Task& task);

/// Returns the frames that an example covers, which are at least one.
FrameSpan framesOfExample(const CallExample& example, const ForegroundSettings& view);
/// Opens the channel of a recording that is searched.
Samples searchedSamples(const Recording& recording, int channel, const ForegroundSettings& view);

} // namespace refrain
