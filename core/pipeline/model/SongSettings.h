#pragma once
// Between the table of settings and the voices of core/units.

#include "core/pipeline/common/Context.h"
#include "core/pipeline/model/FitSettings.h"
#include "core/project/ProjectState.h"
#include "core/project/VoiceList.h"

namespace refrain {

/// Replaces each “auto” of the band, the time scale, the kind of song and the other voices from the audio, and says in
/// `notes` what it picked. It listens to nothing if none of these is “auto”. Returns whether the
/// top of the band is that of a voice that it heard.
bool fitToSong(Parameters& parameters, std::span<const Recording> recordings, QStringList& notes, const Task& task,
               Listening listening);

/// Returns the detector's settings for the main voice of `fitted`.
UnitSettings unitSettings(const Parameters& fitted);
/// Returns the settings of the main voice, and then those of each other voice that is switched on.
std::vector<UnitSettings> voiceSettings(const Parameters& fitted);

/// Returns the main voice and then all the others, also those that are switched off.
std::vector<ListedVoice> listedVoices(const Parameters& fitted);
/// Returns `requested` with these voices in place of what it asked for. The first is the main voice. If that is still
/// the one of `fitted`, which may be null, it keeps all its settings.
Parameters withVoices(Parameters requested, const Parameters* fitted, std::span<const ListedVoice> voices);

/// Whether a recording is long enough for a voice, and sampled fast enough for some of its band.
bool canHold(const AudioInfo& recording, const ForegroundSettings& view);

} // namespace refrain
