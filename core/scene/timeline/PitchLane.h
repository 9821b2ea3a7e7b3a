#pragma once
// Pitch contours in figures. They are listed among the lanes, and drawn over the spectrogram.

#include "core/measure/Contour.h"
#include "core/scene/timeline/Scene.h"

namespace refrain {

/// More would each be a few pixels wide.
constexpr std::size_t mostContoursInView = 400;

QString pitchLaneId(Id labelSet);
bool isPitchLane(const Lane& lane);
/// One for each set of units that the scene has a lane for, of the labels of its own recording.
std::vector<Lane> pitchLanes(const SceneSource& source, const Scene& scene);

/// In hertz, with a 0 wherever the line breaks.
LanePoints contourPoints(std::span<const Contour> contours);

} // namespace refrain
