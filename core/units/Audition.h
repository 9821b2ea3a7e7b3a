#pragma once
// The second pass of the survey for voices. It runs the detector on excerpts, to learn whether an animal is there, and
// which band, time scale and kind suit it.

#include "core/units/ToneScan.h"
#include "core/units/Voice.h"

namespace refrain {

/// A voice, and what its sounds were like in the excerpts.
struct HeardVoice {
    Voice voice;
    double lowHz = 0; ///< Most of the sounds lie above this and below `highHz`.
    double middleHz = 0;
    double highHz = 0;
    double typicalUnitS = 0;
    Index clearSounds = 0;
};

/// Where to listen for one voice.
struct Lead {
    struct Place {
        const SurveySource* source;
        double timeS;
    };
    std::vector<Place> places; ///< The most promising first.
    std::size_t mostExcerpts = 0;
    double middleHz = 0;
    double floorHz = 0;
    double ceilingHz = 0;
    /// How many of the sounds there must be clearly an animal's and near that frequency.
    Index leastSounds = 1;
    bool isFirst = true;        ///< Whether no voice has been found yet.
    std::vector<Voice> company; ///< The voices that are known to be in the same places.
};

/// Returns the voice that a lead points to, or nothing if the detector hears no animal there.
std::optional<HeardVoice> audition(const Lead& lead, const Task& task);

/// Returns a voice if most of the sounds there come in even trains, as a sperm whale's clicks do.
std::optional<HeardVoice> auditionClicks(const Lead& lead, const Task& task);

/// Returns the middle of `values`, as pairs of a value and its weight, or another quantile. There must be at least one.
double weightedQuantile(std::vector<std::pair<double, double>> values, double share = 0.5);

} // namespace refrain
