#pragma once
// Results are often made on one computer and looked at on another, where the recordings have other paths.

#include "core/pipeline/archive/ArchiveResults.h"

namespace refrain {

/// The deepest folder that holds all the recordings, as the tables name it.
QString archiveRoot(const ArchiveResults& results);

/// Where a recording is now, or nothing. That is its own path, or else the same path below the archive's root, which
/// may be `chosenFolder`, or lie under its old name in or above that folder or, if none is chosen, the results.
QString locateRecording(const ArchiveResults& results, Index file, const QString& chosenFolder);

} // namespace refrain
