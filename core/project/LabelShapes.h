#pragma once
// Making, cutting and joining labels. As in LabelEdits.h, a model's labels are never changed themselves.

#include "core/project/LabelEdits.h"

namespace refrain {

/// Adds a label, and returns it in the set that shows it. One added to the found units is a correction.
LabelRef addLabel(Project& project, Id set, Id recording, const Label& label);

/// Cuts each label in two at `timeS`, or in its middle if it does not hold that time. Returns the later parts.
std::vector<LabelRef> splitLabels(Project& project, std::span<const LabelRef> refs, std::optional<double> timeS);

/// Joins the labels of each list into one, named as the longest that has a name. A single label is joined with
/// the next of its list. Returns the joined labels. It is an Error if there was nothing to join.
std::vector<LabelRef> mergeLabels(Project& project, std::vector<LabelRef> refs);

} // namespace refrain
