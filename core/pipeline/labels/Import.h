#pragma once

#include "core/audio/ReadingOptions.h"
#include "core/labels/Sidecars.h"
#include "core/project/Project.h"

namespace refrain {

/// Recordings as found on disk, with the label files beside them.
struct Imported {
    std::vector<Recording> recordings; ///< Numbered from 1, until a project gives them its own ids.
    std::vector<std::vector<SidecarLabels>> sidecars;
    QStringList skipped;  ///< One message for each file that is not a usable recording.
    QStringList warnings; ///< About label files, and about recordings with sound missing.
    QStringList readings; ///< How the label files were read, where that involved a choice.
};

/// Returns the recordings as the places that labels can go to.
LabelTargets labelTargets(const std::vector<Recording>& recordings);

/// Reads headers and label files. If no recording is usable, that is an Error with each one's message.
Imported importRecordings(const QStringList& filesOrFolders, const Task& task = {}, const ReadingOptions& reading = {},
                          const LabelReadOptions& labelOptions = {});

/// Adds the recordings and returns them with the project's ids. Label files of one kind share a label set.
/// Where a file has changed since it was last read, SidecarUpdater merges the changes and says so in `notes`.
std::vector<Recording> addToProject(Project& project, const Imported& imported, QStringList* notes = nullptr);

/// Adds labels to a set, and their extra columns to those of the set.
LabelChange addLabels(Project& project, Id set, Id recording, const std::vector<Label>& labels,
                      const QStringList& extraColumns);

} // namespace refrain
