#pragma once
// Finding recordings again after they have been moved.

#include "core/project/ProjectState.h"

namespace refrain {

std::vector<Recording> missingRecordings(const ProjectState& project);

/// The recording at its new place. A file of another length is an Error, since the labels would not fit it.
Recording relinked(Recording recording, const QString& path);

struct Relinks {
    std::vector<Recording> found;
    QStringList problems; ///< One for each recording that was not found.
};

/// Looks in a folder, at any depth, for files with the recordings' names and lengths. The ending may differ.
/// Of several, the one whose folders are most like the old ones is taken, and a tie is left to the user.
Relinks findMovedRecordings(const std::vector<Recording>& missing, const QString& folder, const Task& task = {});

} // namespace refrain
