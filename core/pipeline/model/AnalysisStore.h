#pragma once

#include "core/pipeline/model/Analysis.h"
#include "core/project/Project.h"

namespace refrain {

/// Replaces the project's models and their output, in one step. The person's corrections stay over them.
void storeAnalysis(Project& project, const AnalysisRun& run);
/// Takes a recording out of the stored analysis, whose times no longer fit it. Its labels stay. An analysis that
/// covered no other recording is gone.
void forgetAnalysisOf(Project& project, Id recording);
/// Replaces the model's output alone. That of recordings which have since left the project is dropped.
void storeFoundUnits(Project& project, const std::map<Id, Labels>& units, const Provenance& provenance = {});

/// Loads the project's analysis, or returns null before the first. A damaged part is an Error, unless `damage` is
/// given: the analysis then lacks that part, and `damage` gains a message. Parts that `previous` has are shared.
std::shared_ptr<const Analysis> loadAnalysis(const ProjectState& project, QStringList* damage = nullptr,
                                             const Analysis* previous = nullptr);
/// Loads the analysis without its topics, which is much quicker. Whatever is damaged is missing.
std::shared_ptr<const Analysis> loadUnitsAlone(const ProjectState& project);

/// Returns the corrected labelling, which everything uses by default, or null before the first analysis.
inline const LabelSet* foundUnitsSet(const ProjectState& project)
{
    return project.labelSet(SetKind::FoundUnits);
}

/// Returns the first of people's own sets that has any labels, or else the corrections if they have any, or null.
const LabelSet* referenceSet(const ProjectState& project);

} // namespace refrain
