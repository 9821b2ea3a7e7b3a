#pragma once
// Takes the rows of a label file to their recordings, for sidecars, examples and imports alike.

#include "core/audio/AudioFile.h"
#include "core/labels/LabelTable.h"
#include "core/labels/RecordingMatcher.h"

#include <map>

namespace refrain {

/// The recordings that labels can go to.
struct LabelTargets {
    RecordingMatcher matcher;
    /// One for each of the matcher's paths, or none if the recordings have not been opened.
    std::vector<AudioInfo> infos;

    /// Returns what is known of the recording that a table names. An empty name means the one at `ownIndex`.
    std::optional<AudioInfo> infoOf(const QString& name, const QString& tablePath, int ownIndex) const;
};

/// Returns the labels by the index of their recording. Rows that name none go to `ownIndex`, and with `allAreOwn` so
/// does every row. `notes` counts the rows that have no recording, lie past its end or are on a channel that it lacks.
std::map<int, std::vector<Label>> placeLabels(const LabelTable& table, const LabelTargets& targets, int ownIndex,
                                              bool allAreOwn, QStringList& notes);

} // namespace refrain
