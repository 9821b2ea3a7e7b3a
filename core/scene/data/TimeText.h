#pragma once
// Times on a scene's axis, as people read and type them.

#include "core/scene/data/Lane.h"

namespace refrain {

/// Returns the recorder's clock time at `timeS`, for a scene that has a clock. Ignore the result's time zone.
QDateTime clockAt(const Scene& scene, double timeS);
/// Returns the clock's zone for display: "UTC", "UTC-08:00", or "recorder's clock" if it is unknown.
QString clockZone(const Scene& scene);

/// Parses seconds, "min:s" or "h:min:s". If the scene shows a clock, "h:min" and "h:min:s" mean the first such time of
/// day in the scene, unless a date "yyyy-mm-dd" precedes them. Throws Error for other text or a time outside the scene.
double parseTime(const QString& text, const Scene& scene);

} // namespace refrain
