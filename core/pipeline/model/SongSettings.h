#pragma once
// Between the table of settings and the settings of core/units.

#include "core/pipeline/common/Context.h"
#include "core/project/ProjectState.h"
#include "core/units/UnitSettings.h"

namespace refrain {

/// Replaces each “auto” of the band, the time scale and the kind of song from the audio, and says in `notes` what
/// it picked. It listens to a few excerpts, and to nothing if none of these is “auto”.
void fitToSong(Parameters& parameters, std::span<const Recording> recordings, QStringList& notes, const Task& task);

/// Returns the detector's settings for the kind of song, in the band and at the time scale of `fitted`.
UnitSettings unitSettings(const Parameters& fitted);

} // namespace refrain
