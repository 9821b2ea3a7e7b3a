#pragma once
// The first pass of the survey for voices. It reads all the audio, octave by octave, for spectral peaks that come and
// go. Each octave has a time scale of its own, so a bat and a fin whale are equally easy to see.

#include "core/base/Samples.h"
#include "core/base/Task.h"

#include <limits>

namespace refrain {

/// A recording that the survey can read.
struct SurveySource {
    double durationS = 0;
    int sampleRate = 0;
    /// Returns the recording's samples at the given rate.
    std::function<Samples(int)> open;
};

/// Peaks that belong together, within a few minutes of one recording.
struct Sighting {
    struct Moment {
        double timeS = 0;
        double strength = 0;
    };

    Index source = 0;
    Index piece = 0; ///< Sightings in the same few minutes have the same number.
    double middleHz = 0;
    /// The sum of the peaks' prominences, each weighted by the root of its row's duration. Whole durations would favour
    /// a hum over a bird, and none at all a harmonic over its fundamental.
    double strength = 0;
    /// Beyond these frequencies, something else sounds at the same time and independently.
    double floorHz = 0;
    double ceilingHz = std::numeric_limits<double>::infinity();
    std::vector<Moment> moments; ///< Where the peaks are strongest, the best first.
};

/// How much a survey listens to.
struct SurveyScope {
    double minHz = 0;
    double maxHz = std::numeric_limits<double>::infinity();
    /// Whether to look only for the main voice, in a few minutes spread over the audio. That takes a bounded time.
    bool isQuick = false;
};

/// Returns the sightings within the scope. A recording that cannot be read has none.
std::vector<Sighting> scanForTones(std::span<const SurveySource> sources, const SurveyScope& scope, const Task& task);

} // namespace refrain
