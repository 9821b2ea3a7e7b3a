#pragma once

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Without what it found in its own recordings, which is large and has no bearing on others.
Analysis modelAlone(const Analysis& trained);

/// The model under `wanted`, a copy of its fitted settings. The channel, the seed, the sensitivity and the number of
/// types can differ without learning again; a change to any other is an Error.
Analysis adaptedModel(Analysis trained, const Parameters& wanted);

/// The results for the next part of a recording.
struct AppliedPart {
    RecordingTopics topics; ///< Its grids start where the part does.
    Labels units;
    QByteArray bookmark; ///< To go on after this part. Empty for the last.
};

/// Labels a recording with a trained model, from its start or a `bookmark`, in memory that does not grow with its
/// length. Features that are normalised by recording are normalised by stretches of some minutes. A recording that
/// could not be analysed is an Error here too. The stretches of a part are worked on side by side, and their number
/// has no bearing on the results.
void applyAnalysis(const Analysis& analysis, const Recording& recording,
                   const std::function<void(const AppliedPart&)>& onPart, const Task& task,
                   const QByteArray& bookmark = {}, Index stretchesPerPart = 16);

/// All the parts as one.
RecordingTopics applyToWhole(const Analysis& analysis, const Recording& recording, const Task& task);

} // namespace refrain
