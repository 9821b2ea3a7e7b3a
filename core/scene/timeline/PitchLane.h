#pragma once
// Pitch contours in figures. They are listed among the lanes, and drawn over the spectrogram.

#include "core/measure/Contour.h"
#include "core/scene/timeline/Scene.h"

namespace refrain {

/// The most contours that are drawn. With more, each would be a few pixels wide.
constexpr std::size_t mostContoursInView = 400;

QString pitchLaneId(Id labelSet);
bool isPitchLane(const Lane& lane);
/// Returns a lane of contours for each set of units that the scene has a lane for, in the scene's own recording.
std::vector<Lane> pitchLanes(const SceneSource& source, const Scene& scene);

/// Returns the contours as points in hertz, with a 0 wherever the line breaks.
LanePoints contourPoints(std::span<const Contour> contours);

} // namespace refrain
