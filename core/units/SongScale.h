#pragma once
// Picks the band and time scale from the audio.

#include "core/units/Stretch.h"
#include "core/units/UnitSettings.h"

namespace refrain {

struct SurveySource {
    double durationS = 0;
    int sampleRate = 0;
    /// The recording at any rate.
    std::function<Samples(int)> open;
};

struct SongScale {
    SongKind kind = SongKind::Slow;
    UnitSettings settings;
    /// Nine tenths of the song's tonal sound lie between these. All are 0 if no song was heard.
    double lowHz = 0;
    double centreHz = 0;
    double highHz = 0;
    double typicalUnitS = 0;
};

/// Listens to excerpts from all over the recordings for narrow peaks in the spectrum that come and go, which clicks,
/// waves and engines lack. Their frequencies choose between the kinds of song and move the band by
/// octaves if the song needs it; the length of the units then found moves the time scale. With no song it gives the
/// slow kind's settings, which are the harder to fool. Its cost has a bound whatever the amount of audio.
/// Where recordings at 96 kHz or more hold little such song, it listens again for the far shorter calls of bats.
/// Only sound from `minHz` to `maxHz` counts.
SongScale surveySong(std::span<const SurveySource> recordings, double minHz, double maxHz, const Task& task = {});

} // namespace refrain
