#pragma once
// Results are often made on one computer and looked at on another, where the recordings have other paths.

#include "core/pipeline/archive/ArchiveResults.h"

namespace refrain {

/// Returns the deepest folder that holds all the recordings, as the tables name it.
QString archiveRoot(const ArchiveResults& results);

/// Returns where a recording is now, or an empty string. If it has left its own path, it is looked for below a moved
/// archive root. That root may be `chosenFolder` itself, or a folder with the root's old name in or above it. With no
/// folder chosen, the search starts at the results.
QString locateRecording(const ArchiveResults& results, Index file, const QString& chosenFolder);

} // namespace refrain
