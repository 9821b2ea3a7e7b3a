#pragma once
// The examples and verdicts that a person has given in a project.

#include "core/pipeline/detect/CallExamples.h"
#include "core/project/Project.h"

namespace refrain {

/// Returns them. An accepted one counts only while a label of its name still marks that sound.
std::vector<CallExample> storedCallExamples(const ProjectState& project);
/// Makes these labels examples, and forgets the examples and verdicts of all other names.
void teachWithLabels(Project& project, std::span<const LabelRef> labels);
/// Stores verdicts. The accepted sounds become labels of the active set.
void storeVerdicts(Project& project, const std::vector<CallExample>& verdicts);

} // namespace refrain
