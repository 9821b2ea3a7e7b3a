#pragma once
// Finding recordings again after they have been moved.

#include "core/project/ProjectState.h"

namespace refrain {

std::vector<Recording> missingRecordings(const ProjectState& project);

/// Returns the recording at its new path. A file of another length is an Error, since the labels would not fit it.
Recording relinked(Recording recording, const QString& path);
/// Returns a warning if the file that was `found` is known not to hold exactly the recording's sound.
QStringList relinkNotes(const Recording& recording, const Recording& found);

struct Relinks {
    std::vector<Recording> found;
    QStringList problems; ///< One for each recording that was not found.
    QStringList notes;
};

/// Looks in a folder, at any depth, for files with the recordings' sound, under their old names or any other. Where
/// the fingerprint cannot tell, as for a copy in a lossy format, the name and the length decide: the file whose folders
/// are most like the old ones is taken, and a tie is left to the user. The files of `all` the project's recordings are
/// passed over.
Relinks findMovedRecordings(const std::vector<Recording>& missing, const QString& folder, const Task& task = {},
                            const std::vector<Recording>& all = {});

} // namespace refrain
