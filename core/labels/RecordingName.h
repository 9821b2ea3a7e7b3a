#pragma once
// Matches the names in tables to recordings. Tables hold paths from other computers, often with another extension.

#include "core/labels/LabelTable.h"

namespace refrain {

/// Returns what follows the last slash of either kind.
QString baseName(const QString& path);
/// Returns the base name, case-folded and without its extension. Two names of one recording give the same key.
QString recordingKey(const QString& nameOrPath);
/// Returns the different recordings that the table names, in order of appearance.
QStringList recordingsIn(const LabelTable& table);

} // namespace refrain
