#pragma once
// Imports label files in two steps, so that the user can see a preview first.

#include "core/labels/LabelFile.h"
#include "core/project/Project.h"

namespace refrain {

/// Whether the path has the extension of a label file.
bool isLabelFile(const QString& path);
/// Reads a label file whose times may depend on these recordings, as samples and times of day do.
LabelTable readLabelFileFor(const QString& path, const std::vector<Recording>& recordings,
                            LabelReadOptions options = {});
/// Returns a table's labels by recording. Rows that name no recording of the project, or lie past its end, are left out
/// and counted in `notes`.
std::map<Id, Labels> labelsByRecording(const LabelTable& table, const ProjectState& project, QStringList& notes);

struct LabelImportOptions {
    QStringList paths;
    QString nameColumn; ///< Used in the files that have it. Empty lets the reader choose.
    /// The recording for every label, unless a table names several recordings. With 0, labels go to the recording that
    /// the table names, or else the one that the file is named after, or else to `fallbackRecording`.
    Id recording = 0;
    Id fallbackRecording = 0;
    LabelReadOptions reading;
};

struct LabelFileImport {
    QString path;
    LabelTable table; ///< What the reader reports. Its rows have been moved to `labels`.
    std::map<Id, Labels> labels;
};

struct LabelImport {
    std::vector<LabelFileImport> files;
    QStringList problems; ///< Everything that was left out or looks wrong, and why.
};

/// Reads the files without changing the project. A file that cannot be read is listed among the problems.
LabelImport previewLabelImport(const ProjectState& project, const LabelImportOptions& options, const Task& task = {});

/// Remembers the columns and units that were chosen for the previewed tables, for all tables with their headings.
void rememberMappings(const LabelImport& preview);

/// Adds the previewed labels to a set, which is made first if its id is 0. Labels that it already has are skipped.
/// Returns how many were added.
Index importLabels(Project& project, LabelSet set, const LabelImport& preview);

} // namespace refrain
