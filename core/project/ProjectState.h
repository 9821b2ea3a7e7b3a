#pragma once

#include "core/audio/AudioFile.h"
#include "core/labels/Label.h"
#include "core/project/LabelSet.h"
#include "core/project/Parameters.h"

#include <map>
#include <memory>

namespace refrain {

struct Recording {
    Id id = 0;
    QString path; ///< Absolute.
    AudioInfo info;
    QJsonObject fields; ///< What the user knows about it, such as the singer.

    QString name() const;
    SoundSource sound() const { return {path, info}; }
    /// Returns the channel to read for a label: its own, or `usual` if it has none that the recording has.
    int channelOf(std::optional<int> own, int usual) const
    {
        return own && *own >= 1 && *own <= info.channels ? *own : info.channelFor(usual);
    }
    bool operator==(const Recording&) const = default;
};

struct ProjectLabel : Label {
    Id id = 0;
    std::optional<double> confidence; ///< How sure a model is, from 0 to 1.
    bool isCorrection = false;        ///< Among the found units, whether it is the person's and not the model's.

    bool operator==(const ProjectLabel&) const = default;
};

/// A list of labels. Those of a project are in order of onset.
using Labels = std::vector<ProjectLabel>;

bool startsEarlier(const ProjectLabel& a, const ProjectLabel& b);

/// Returns the label of a sorted list that best marks the same sound as `box`, or null.
const ProjectLabel* sameSoundIn(const Labels& labels, const Box& box);

struct LabelRef {
    Id set = 0;
    Id recording = 0;
    Id label = 0;

    auto operator<=>(const LabelRef&) const = default;
};

/// All that a project holds. Copies are cheap and never change, so a worker can read one while the user edits.
struct ProjectState {
    std::vector<Recording> recordings; ///< In order of id.
    std::vector<LabelSet> labelSets;   ///< In order of id.
    /// The lists of labels, by set and recording.
    std::map<std::pair<Id, Id>, std::shared_ptr<const Labels>> labelLists;
    QJsonObject settings;
    QMap<QString, QByteArray> results; ///< Trained models and what they found, by name.

    // These return null where there is none.
    const Recording* recording(Id id) const;
    const LabelSet* labelSet(Id id) const;
    const LabelSet* labelSet(SetKind kind) const;

    /// Finds a recording by its path, or by its file name with or without the extension. None or several is an Error.
    const Recording& recordingNamed(const QString& name) const;

    // These return an empty list, and never null, where there are no labels.
    std::shared_ptr<const Labels> labels(Id set, Id recording) const;
    std::shared_ptr<const Labels> labels(SetKind kind, Id recording) const;

    /// Returns the name, with a number after it if a set has it already.
    QString unusedSetName(const QString& wanted) const;
    Parameters parameters() const;
};

} // namespace refrain
