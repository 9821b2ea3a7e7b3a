#pragma once

#include <QStringList>

namespace refrain {

/// The endings of sound files, in lower case and without the dot.
const QStringList& recordingEndings();

/// Absolute paths without duplicates, in natural order ("song2" before "song10"). Folders are searched at any depth,
/// skipping hidden files. A named file is kept whatever its ending and even if missing, for the caller to report.
QStringList findRecordings(const QStringList& filesOrFolders);

} // namespace refrain
