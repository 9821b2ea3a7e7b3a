#pragma once

#include "core/labels/Label.h"
#include "core/labels/RecordingName.h"

#include <QHash>

namespace refrain {

/// Returns the extensions of label files, in lower case and without the dot.
const QStringList& labelExtensions();

/// A label file that lies beside its recording.
struct SidecarLabels {
    QString path;
    /// The name after the stem and its dot, such as "Table.1.selections.txt". Kinds that differ only in letter case
    /// get one spelling, so equal kinds belong to one label set.
    QString kind;
    std::vector<Label> labels;
    QStringList extraColumns;
    QString nameColumn;
};

/// Finds the label files beside recordings. It lists each folder once, so it does not see files that appear later.
/// It is not thread-safe.
class SidecarFinder {
public:
    /// Reads the label files that have the recording's stem, in order of name. What cannot be read becomes a warning.
    std::vector<SidecarLabels> find(const QString& recordingPath, QStringList& warnings);

private:
    struct Candidate {
        QString fileName;
        QString kind;
    };
    using CandidatesByStem = QHash<QString, QList<Candidate>>;

    CandidatesByStem listFolder(const QString& folder);

    QHash<QString, CandidatesByStem> folders_;
    QHash<QString, QString> kindSpellings_;
};

} // namespace refrain
