#pragma once

#include "core/labels/LabelFile.h"
#include "core/labels/Placement.h"
#include "core/labels/RecordingName.h"

namespace refrain {

/// Returns the extensions of label files, in lower case and without the dot.
const QStringList& labelExtensions();

/// One recording's labels from a label file that lies beside it, or beside another recording.
struct SidecarLabels {
    QString path;
    /// The name after the stem and its dot, such as "Table.1.selections.txt". Kinds that differ only in letter case
    /// get one spelling, so equal kinds belong to one label set.
    QString kind;
    std::vector<Label> labels;
    QStringList extraColumns;
    QString nameColumn;
    bool isBesideAnother = false; ///< The file has another recording's stem, and its rows name this one.
};

struct Sidecars {
    /// For each recording, its own files in order of name, and then the others that name it.
    std::vector<std::vector<SidecarLabels>> byRecording;
    QStringList warnings; ///< What could not be read or was left out.
    QStringList readings; ///< How the files were read, once for each way that involved a choice.
};

/// Reads the label files that have the stem of one of the recordings. Each row goes to the recording that it names.
Sidecars readSidecars(const LabelTargets& recordings, const LabelReadOptions& options = {}, const Task& task = {});

} // namespace refrain
