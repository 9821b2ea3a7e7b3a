#pragma once

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Returns the models without their results, which are large and have no bearing on other recordings. An analysis
/// that has lost the model that makes its units is an Error.
Analysis modelAlone(const Analysis& trained);

/// Returns the model under `wanted`, a copy of its fitted settings. The channel, the seed, the sensitivity and the
/// number of types can differ without learning again; a change to any other is an Error.
Analysis adaptedModel(Analysis trained, const Parameters& wanted);

/// The results for the next part of a recording.
struct AppliedPart {
    RecordingTopics topics; ///< Its grids start where the part does. It is empty without a topic model.
    RecordingUnits typed;
    Labels units;
    QByteArray bookmark; ///< The state needed to go on after this part. It is empty for the last.
};

constexpr Index defaultStretchesPerPart = 16;

/// Labels a recording with a trained model, from its start or a `bookmark`, in memory that does not grow with its
/// length. Features that are normalised by recording are normalised by stretches of some minutes. A recording that
/// could not be analysed is an Error here too. The stretches of a part are worked on side by side, and their number
/// has no bearing on the results.
void applyAnalysis(const Analysis& analysis, const Recording& recording,
                   const std::function<void(const AppliedPart&)>& onPart, const Task& task,
                   const QByteArray& bookmark = {}, Index stretchesPerPart = defaultStretchesPerPart);

/// Returns all the parts as one. Without `withTopics`, it holds only the units.
AppliedPart applyToWhole(const Analysis& analysis, const Recording& recording, const Task& task,
                         bool withTopics = true);

} // namespace refrain
