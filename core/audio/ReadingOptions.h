#pragma once

#include "core/audio/AudioFile.h"

namespace refrain {

/// What the user knows about recordings and their files do not say, or say wrongly. The defaults change nothing.
struct ReadingOptions {
    int timeExpansion = 0;  ///< How many times slower than life the sound is stored, or 0 to leave that as it is.
    QString startTime;      ///< The clock at the first sample, in ISO 8601.
    QString recorderZone;   ///< The zone that the clock was set to, as timeZoneNamed() takes it. The reading stays.
    double clockShiftS = 0; ///< The time to add to the clock.

    /// Throws an Error if a value is impossible, or if one start time would be given to several recordings.
    void validate(Index recordings) const;
    /// Returns a recording's info as it is under these options. A rate beyond the limits is an Error about `path`.
    AudioInfo appliedTo(AudioInfo info, const QString& path) const;

    void serialise(auto& a) { a(timeExpansion, startTime, recorderZone, clockShiftS); }
};

/// Returns the info of a file that was opened afresh, with the time expansion and clock that the user had set for it,
/// unless they have been set anew.
AudioInfo keepingUserSettings(AudioInfo fresh, const AudioInfo& earlier);

/// Reads a length of time such as "-3600", "+1:30" (hours and minutes) or "0:00:07.5". Other text is an Error.
double parseClockShiftS(const QString& text);

} // namespace refrain
