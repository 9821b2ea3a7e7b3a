#pragma once

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Returns the voice of a box: that of the found unit which is the same sound, or else the one that it suits best.
/// `found` holds the units of its recording, and may be null.
int voiceOf(const Box& box, const RecordingUnits* found, std::span<const UnitSettings> voices);

} // namespace refrain
