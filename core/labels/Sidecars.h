#pragma once

#include "core/labels/Label.h"
#include "core/labels/RecordingName.h"

#include <QHash>

namespace refrain {

/// The endings of label files, in lower case and without the dot.
const QStringList& labelEndings();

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

/// Lists each folder once, and so does not see files that appear later. One thread at a time.
class SidecarFinder {
public:
    /// The label files with the recording's stem, by name. What cannot be read becomes a warning.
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
