#pragma once

#include "core/units/Audition.h"

namespace refrain {

constexpr Index mostVoices = 6;

/// Returns the voices between these frequencies, the one with the most sound first. It listens to all the audio, in
/// time proportional to its length. Recordings of noise alone have none.
std::vector<HeardVoice> surveyVoices(std::span<const SurveySource> sources, double minHz, double maxHz,
                                     const Task& task = {});

} // namespace refrain
