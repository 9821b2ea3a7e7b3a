#pragma once
// A preset never refuses an ordinary recording. These adapt its settings, and add a line to `notes` for each change.

#include "core/base/Task.h"
#include "core/project/ProjectState.h"

namespace refrain {

/// Returns a recording at the highest sample rate that half of the recordings, or half of the audio, reach. The band is
/// fitted to this rate, so that a few recordings below it take nothing from the others.
const Recording& ofTypicalRate(std::span<const Recording> recordings);
/// Returns a warning if the recording's rate is too low for the band, and otherwise an empty string.
QString lowRateWarning(const Recording& recording, const Parameters& fitted);
/// Returns a note if the choice of channel was left to Refrain, and for some recordings it is not the first.
QStringList channelNotes(std::span<const Recording> recordings, int channel);
/// Refuses, in one message, a channel that none of the recordings has.
void requireChannel(std::span<const Recording> recordings, const Parameters& parameters);

/// An analysis listens to all the audio for every voice. A picture or a measurement needs only the main voice, and
/// soon.
enum class Listening { ToExcerpts, ToAll };

/// Picks the band and time scale where they are “auto”, from the audio, and then fits the band, and if little
/// of it would be left the time scale too, to the typical sample rate.
void fitToRecordings(Parameters& parameters, std::span<const Recording> recordings, QStringList& notes,
                     const Task& task = {}, Listening listening = Listening::ToExcerpts);
/// Shrinks the vocabulary if there are too few frames for each word.
void fitVocabulary(Parameters& parameters, Index frames, QStringList& notes);
/// Sets an automatic document length, and shortens one that leaves too few documents for topics to differ.
void fitDocuments(Parameters& parameters, Index frames, double frameS, QStringList& notes);

} // namespace refrain
