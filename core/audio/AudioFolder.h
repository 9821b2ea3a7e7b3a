#pragma once

#include <QStringList>

namespace refrain {

/// Returns the extensions of sound files, in lower case and without the dot.
const QStringList& recordingExtensions();

/// Returns absolute paths without duplicates, in natural order ("song2" before "song10"). Folders are searched at any
/// depth, skipping hidden files. A named file is kept whatever its extension, even if missing, for the caller to
/// report.
QStringList findRecordings(const QStringList& filesOrFolders);

} // namespace refrain
