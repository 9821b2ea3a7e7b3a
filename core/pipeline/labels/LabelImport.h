#pragma once
// Bringing label files into a project, in two steps so that the user can look first.

#include "core/project/Project.h"

namespace refrain {

/// By its ending.
bool isLabelFile(const QString& path);
/// A table's labels by recording. Rows that name no recording of the project are left out and reported in `notes`.
std::map<Id, Labels> labelsByRecording(const LabelTable& table, const ProjectState& project, QStringList& notes);

struct LabelImportOptions {
    QStringList paths;
    QString nameColumn; ///< Used in the files that have it. Empty lets the reader choose.
    /// Takes every label, unless a table names several recordings. With 0, labels go to the recording that the
    /// table names, or else the one that the file is named after, or else to `fallbackRecording`.
    Id recording = 0;
    Id fallbackRecording = 0;
};

struct LabelFileImport {
    LabelTable table; ///< What the reader reports. Its rows have gone to `labels`.
    std::map<Id, Labels> labels;
};

struct LabelImport {
    std::vector<LabelFileImport> files;
    QStringList problems; ///< Everything that was left out or looks wrong, and why.
};

/// Changes nothing. A file that cannot be read is among the problems.
LabelImport previewLabelImport(const ProjectState& project, const LabelImportOptions& options, const Task& task = {});

/// Into the set, which is made first if its id is 0. Labels that it has already are not added again.
/// Returns how many were added.
Index importLabels(Project& project, LabelSet set, const LabelImport& preview);

} // namespace refrain
