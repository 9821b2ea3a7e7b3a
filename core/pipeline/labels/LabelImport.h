#pragma once
// Imports label files in two steps, so that the user can see a preview first.

#include "core/project/Project.h"

namespace refrain {

/// Whether the path has the extension of a label file.
bool isLabelFile(const QString& path);
/// Returns a table's labels by recording. Rows that name no recording of the project are left out and reported in
/// `notes`.
std::map<Id, Labels> labelsByRecording(const LabelTable& table, const ProjectState& project, QStringList& notes);

struct LabelImportOptions {
    QStringList paths;
    QString nameColumn; ///< Used in the files that have it. Empty lets the reader choose.
    /// The recording for every label, unless a table names several recordings. With 0, labels go to the recording that
    /// the table names, or else the one that the file is named after, or else to `fallbackRecording`.
    Id recording = 0;
    Id fallbackRecording = 0;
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

/// Adds the previewed labels to a set, which is made first if its id is 0. Labels that it already has are skipped.
/// Returns how many were added.
Index importLabels(Project& project, LabelSet set, const LabelImport& preview);

} // namespace refrain
