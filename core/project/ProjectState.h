#pragma once

#include "core/audio/AudioFile.h"
#include "core/labels/Label.h"
#include "core/project/Parameters.h"

#include <map>

namespace refrain {

/// Of a recording, a label set or a label. Never 0, and never used again within one project.
using Id = qint64;

struct Recording {
    Id id = 0;
    QString path; ///< Absolute.
    AudioInfo info;
    QJsonObject fields; ///< What the user knows about it.

    QString name() const;
    SoundSource sound() const { return {path, info}; }
    bool operator==(const Recording&) const = default;
};

struct LabelSet {
    Id id = 0;
    QString name;
    QString annotator;
    bool fromModel = false; ///< Such a set is replaced by the next analysis. No other ever is.
    QString source;         ///< What fills it: the name of an analysis, or the ending of the files beside recordings.
    QStringList extraColumns;
    QString nameColumn; ///< The heading of the names in the table that the labels came from.

    bool operator==(const LabelSet&) const = default;
};

struct ProjectLabel : Label {
    Id id = 0;
    std::optional<double> confidence; ///< A model's, from 0 to 1.

    bool operator==(const ProjectLabel&) const = default;
};
using Labels = std::vector<ProjectLabel>;

struct LabelRef {
    Id set = 0;
    Id recording = 0;
    Id label = 0;

    auto operator<=>(const LabelRef&) const = default;
};

/// All that a project holds. Copies are cheap and never change, so a worker can read one while the user edits.
struct ProjectState {
    std::vector<Recording> recordings;
    std::vector<LabelSet> labelSets;
    /// By set and recording, each list in order of onset.
    std::map<std::pair<Id, Id>, std::shared_ptr<const Labels>> labelLists;
    QJsonObject settings;
    QMap<QString, QByteArray> results; ///< Trained models and what they found, by name.

    /// Null where there is none.
    const Recording* recording(Id id) const;
    const LabelSet* labelSet(Id id) const;
    /// By path, or by base name with or without its ending. None or several is an Error.
    const Recording& recordingNamed(const QString& name) const;
    /// Never null.
    std::shared_ptr<const Labels> labels(Id set, Id recording) const;
    Parameters parameters() const;
};

} // namespace refrain
