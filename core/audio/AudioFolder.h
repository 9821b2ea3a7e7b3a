#pragma once

#include <QStringList>

namespace refrain {

/// Returns the extensions of sound files, in lower case and without the dot.
const QStringList& recordingExtensions();

/// Returns absolute paths without duplicates, in natural order ("song2" before "song10"). Folders are searched at any
/// depth, skipping hidden files. A named file is kept whatever its extension, even if missing, for the caller to
/// report. So is all else that may be sound: a format that cannot be read, and a folder that cannot be listed.
QStringList findRecordings(const QStringList& filesOrFolders);

/// Throws an Error, with what to do, if the path is a folder that cannot be listed or a format that needs converting.
void refuseKnownUnreadable(const QString& path);

} // namespace refrain
