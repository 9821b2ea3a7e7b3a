#pragma once

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Returns what a legend or a list calls a topic.
QString topicTitle(int topic, bool isBackground);
/// Returns the name of a unit that is a run of this topic.
QString topicUnitName(Index topic);

/// Finds units as Bergamaschi (2018) does: each run of documents in which one topic of song is the strongest. The
/// confidence is that topic's mean share.
Labels topicRuns(const RecordingTopics& result, std::span<const std::uint8_t> isBackground);

/// Does the same for a recording that comes in parts, where a run may go on into the next.
class TopicRunStream {
public:
    /// Returns the runs that have ended: all, if this is the `last` part.
    Labels push(const RecordingTopics& part, std::span<const std::uint8_t> isBackground, bool last);

    void serialise(auto& a) { a(topic_, onsetS_, offsetS_, shares_, documents_); }

private:
    Index topic_ = 0;
    double onsetS_ = 0;
    double offsetS_ = 0;
    double shares_ = 0;
    Index documents_ = 0;
};

} // namespace refrain
