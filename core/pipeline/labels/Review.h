#pragma once
// Going through a model's proposals, and learning from what a person made of them.

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Whether the proposal is still in its set. One that has been answered has left it, or given way to a correction.
bool awaitsReview(const ProjectState& project, const LabelRef& proposal);
/// Returns the proposals of a set that await review, the least certain first.
std::vector<LabelRef> reviewQueue(const ProjectState& project, Id set);
/// Returns the same, in order of recording and onset.
std::vector<LabelRef> awaitingReview(const ProjectState& project, Id set);

/// Returns the labels of these sets, and the rejections as examples of noise. An earlier set's label wins over a
/// later one's for the same sound.
std::map<Id, Labels> examplesIn(const ProjectState& project, const std::vector<Id>& sets);
/// Finds and names the units again, from examplesIn() these sets.
AnalysisRun retrain(const Analysis& analysis, const ProjectState& project, const std::vector<Id>& sets,
                    const Context& context);

} // namespace refrain
