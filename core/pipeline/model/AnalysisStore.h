#pragma once

#include "core/pipeline/model/Analysis.h"
#include "core/project/Project.h"

namespace refrain {

/// Replaces the project's model and its found units, in one step. People's labels are not touched.
void storeAnalysis(Project& project, const AnalysisRun& run);
/// Replaces the found units alone. Those of recordings that have since left the project are dropped.
void storeFoundUnits(Project& project, const std::map<Id, Labels>& units);

/// Null before the first analysis. A damaged model is an Error.
std::shared_ptr<const Analysis> loadAnalysis(const ProjectState& project);
const LabelSet* foundUnitsSet(const ProjectState& project);
/// The first set of people's labels that has any, or null.
const LabelSet* referenceSet(const ProjectState& project);

} // namespace refrain
