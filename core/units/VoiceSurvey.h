#pragma once

#include "core/units/Audition.h"

namespace refrain {

constexpr Index mostVoices = 6;

/// Returns the voices within the scope, the one with the most sound first. Recordings of noise alone have none.
std::vector<HeardVoice> surveyVoices(std::span<const SurveySource> sources, const SurveyScope& scope = {},
                                     const Task& task = {});

} // namespace refrain
