#pragma once
// Chooses the frequency band and time scale of the analysis from the audio.

#include "core/units/Stretch.h"
#include "core/units/UnitSettings.h"

namespace refrain {

/// A recording that surveySong() can read.
struct SurveySource {
    double durationS = 0;
    int sampleRate = 0;
    /// Returns the recording's samples at the given rate.
    std::function<Samples(int)> open;
    /// Whether any of this time was recorded.
    std::function<bool(double fromS, double toS)> isRecorded = [](double, double) { return true; };
};

/// The settings that suit a song, and the measurements that led to them.
struct SongScale {
    SongKind kind = SongKind::Slow;
    UnitSettings settings;
    /// The 5th, 50th and 95th percentiles of the frequency of the tonal sound. All are 0 if no song was found.
    double lowHz = 0;
    double centreHz = 0;
    double highHz = 0;
    double typicalUnitS = 0;
};

/// Chooses settings from a bounded number of excerpts, spread over the recordings.
///
/// It looks between `minHz` and `maxHz` for narrow spectral peaks that come and go, which clicks, waves and engines
/// lack. Their frequencies choose the SongKind and shift the band by octaves if necessary. The length of the units then
/// found sets the time scale. If recordings at 96 kHz or more hold little such song, it looks again for the far shorter
/// calls of bats. With no song, it returns the settings of SongKind::Slow, which noise fools less easily.
SongScale surveySong(std::span<const SurveySource> recordings, double minHz, double maxHz, const Task& task = {});

} // namespace refrain
