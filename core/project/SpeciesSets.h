#pragma once
// Species detections are label sets too. Several share each window, so a detection cannot be matched with a person's
// verdict by its time, as a unit is. Instead, one that is reviewed leaves the found set.

#include "core/project/Project.h"

namespace refrain {

enum class SpeciesSet {
    Found,    ///< A model's detections that await review.
    Checked,  ///< Those that a person accepted or renamed.
    Reviewed, ///< Every detection that a person has judged, so that no later search proposes it again. Not shown.
};

bool holdsSpecies(const LabelSet& set);
bool holdsSpecies(const LabelSet& set, SpeciesSet kind);
/// Null where there is none yet.
const LabelSet* findSpeciesSet(const ProjectState& project, SpeciesSet kind);
/// Makes it if there is none.
Id speciesSet(Project& project, SpeciesSet kind);
std::shared_ptr<const Labels> speciesLabels(const ProjectState& project, SpeciesSet kind, Id recording);

/// Moves found detections to the reviewed ones.
void markReviewed(Project& project, Id recording, const Labels& found);
/// Less those whose window and name one of `others` has.
Labels withoutDetections(Labels labels, const Labels& others);

/// Those of the project's species model, which decide their colours.
QStringList speciesNames(const ProjectState& project);
void setSpeciesNames(Project& project, const QStringList& names);

} // namespace refrain
