#pragma once
// Going through a model's proposals, and learning from what a person made of them.

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Whether the proposal is still there, with no label of the active set on it.
bool awaitsReview(const ProjectState& project, const LabelRef& proposal);
/// All such proposals of a set, in order of recording and onset.
std::vector<LabelRef> awaitingReview(const ProjectState& project, Id set);
/// The proposals of a set that await review, the least certain first.
std::vector<LabelRef> reviewQueue(const ProjectState& project, Id set);

/// A set's labels, and the rejections as examples of noise, by recording.
std::map<Id, Labels> corrections(const ProjectState& project, Id set);
/// Finds and names the units again, after the corrections.
AnalysisRun retrain(const Analysis& analysis, const ProjectState& project, Id set, const Context& context);

} // namespace refrain
