#pragma once
// The one corrected labelling. Three sets are stored: the model's output, the person's corrections and the person's
// rejections. The set of kind FoundUnits is computed from them: every correction, and every unit of the model that
// is neither answered by a correction nor rejected. Its labels keep the ids that they have in the stored sets.
// A new analysis replaces only the model's output, so the corrections outlast it.

#include "core/project/ProjectState.h"

namespace refrain {

/// Returns the correction that takes the place of a model's unit, or null. That is one which marks the same sound,
/// a part of it or a few units together: the longer holds half of the shorter, and is at most four times as long.
const ProjectLabel* answerTo(const Box& unit, const Labels& corrections);

/// Whether the found units are computed from sets of this kind.
bool shapesFoundUnits(SetKind kind);

/// Computes the found units again, for one recording or for all. Project does so after each change.
void updateFoundUnits(ProjectState& project, Id recording);
void updateFoundUnits(ProjectState& project);

/// Returns the rejections that still say "this is noise": those that no correction has since covered.
Labels rejectedSounds(const ProjectState& project, Id recording);

/// What the person did to the model's units. A correction is counted once, under the first of these that fits.
struct CorrectionCounts {
    Index added = 0;    ///< Corrections that answer no unit of the model.
    Index reshaped = 0; ///< Those with other bounds than the model's.
    Index renamed = 0;
    Index accepted = 0; ///< Those that are the model's unit as it stands.
    Index removed = 0;  ///< Units of the model that were rejected.

    Index changes() const { return added + reshaped + renamed + removed; }
};

CorrectionCounts countCorrections(const ProjectState& project);

} // namespace refrain
