#pragma once

#include "core/pipeline/Analysis.h"

namespace refrain {

/// The name of a unit that is a run of this topic.
QString topicUnitName(Index topic);

/// Units by the paper's method alone: each run of documents in which one topic of song is the strongest.
/// The confidence is that topic's mean share.
Labels topicRuns(const RecordingTopics& result, std::span<const std::uint8_t> isBackground);

} // namespace refrain
