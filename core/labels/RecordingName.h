#pragma once
// Tables name their recordings with paths from other computers, and often with another ending.

#include "core/labels/Label.h"

namespace refrain {

/// What follows the last slash of either kind.
QString baseName(const QString& path);
/// The base name without its ending and letter case: equal for two names of one recording.
QString recordingKey(const QString& nameOrPath);
bool namesRecording(const QString& nameInTable, const QString& recordingPath);
/// The different recordings that the table names, in order of appearance.
QStringList recordingsIn(const LabelTable& table);

} // namespace refrain
