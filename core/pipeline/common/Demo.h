#pragma once

#include "core/base/Task.h"

#include <QString>

namespace refrain {

/// Writes the synthetic demo song, and its true labels as a Raven table beside it. Returns the song's path.
QString writeDemo(const QString& folder, std::uint64_t seed = 0, const Task& task = {});

} // namespace refrain
