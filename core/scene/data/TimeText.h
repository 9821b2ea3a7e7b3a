#pragma once
// Times on a scene's axis, as people read and type them.

#include "core/scene/data/Lane.h"

namespace refrain {

/// What the recorder's clock read at this time of a scene that has one. Only its date and time of day mean anything.
QDateTime clockAt(const Scene& scene, double timeS);
/// "UTC", "UTC-08:00", or words for a clock whose zone is not known.
QString clockZone(const Scene& scene);

/// Reads seconds, "min:s" or "h:min:s". Where the scene shows a clock, "h:min" and "h:min:s" are times of day, the
/// first such in the scene unless a date "yyyy-mm-dd" leads. Anything else, or a time outside the scene, is an Error.
double parseTime(const QString& text, const Scene& scene);

} // namespace refrain
