#include "core/labels/Labelling.h"

#include "core/audio/AudioFolder.h"
#include "core/labels/LabelFile.h"
#include "core/labels/Sidecars.h"
#include "core/text/Text.h"

#include <QFileInfo>

#include <array>

namespace refrain {
namespace {

/// Adds a file's labels to a recording's, with their extras under the same headings.
void addSidecar(std::vector<Label>& labels, QStringList& headings, SidecarLabels file)
{
    if (labels.empty())
        headings = file.extraColumns;
    for (Label& label : file.labels) {
        if (headings != file.extraColumns) {
            const QStringList cells = std::exchange(label.extras, {});
            for (const QString& heading : std::as_const(headings))
                label.extras << cells.value(file.extraColumns.indexOf(heading));
        }
        labels.push_back(std::move(label));
    }
}

Labelling readFolderLabelling(const QString& folder, const QString& kind, const LabelReadOptions& options,
                              QStringList& warnings)
{
    const QStringList recordings = findRecordings({folder});
    Sidecars sidecars = readSidecars({RecordingMatcher(recordings)}, options);
    warnings << sidecars.warnings;
    Labelling labelling{.path = folder, .isFolder = true, .readings = sidecars.readings};
    for (qsizetype index = 0; index < recordings.size(); ++index) {
        const QString& recording = recordings[index];
        QStringList kinds;
        for (SidecarLabels& sidecar : sidecars.byRecording[index]) {
            if (!kind.isEmpty() && kind.compare(sidecar.kind, Qt::CaseInsensitive) != 0)
                continue;
            if (!sidecar.isBesideAnother || !kinds.contains(sidecar.kind))
                kinds << sidecar.kind;
            addSidecar(labelling.recordings[recording], labelling.extraColumns[recording], std::move(sidecar));
        }
        if (kinds.size() > 1)
            failOn(recording, Tr::tr("has several label files. Choose one kind: %1").arg(kinds.join(", ")));
        if (kinds.isEmpty())
            labelling.unlabelled << recording;
    }
    if (labelling.recordings.isEmpty())
        failOn(folder, kind.isEmpty() ? Tr::tr("has no recordings with labels beside them")
                                      : Tr::tr("has no recordings with a “%1” file beside them").arg(kind));
    return labelling;
}

/// Returns, for each name on either side, what the names of one recording share.
std::array<QHash<QString, QString>, 2> recordingIdentities(const Labelling& a, const Labelling& b)
{
    std::array<QHash<QString, QString>, 2> identities;
    QHash<QString, QString> nameByIdentity;
    for (const QString& name : a.recordings.keys() + a.unlabelled)
        nameByIdentity.insert(identities[0][name] = recordingIdentity(name), name);
    const RecordingMatcher matcher(nameByIdentity.values());
    const QStringList names = b.recordings.keys() + b.unlabelled;
    const std::vector<int> matches = matcher.match(names);
    for (qsizetype i = 0; i < names.size(); ++i)
        identities[1][names[i]] =
            matches[i] >= 0 ? identities[0][matcher.paths()[matches[i]]] : recordingIdentity(names[i]) + "//";
    return identities;
}

bool namesNoRecording(const Labelling& labelling)
{
    return labelling.recordings.size() == 1 && labelling.recordings.contains({});
}

/// Returns the other side's labels for the recording that the label file is named after.
std::vector<Label> labelsForFile(const QString& labelFile, const Labelling& other)
{
    const RecordingMatcher matcher(other.recordings.keys());
    if (const int index = matcher.namedLike(labelFile); index >= 0)
        return other.recordings[matcher.paths()[index]];
    failOn(labelFile, Tr::tr("does not say which recording it labels, and %1 has several. Name it after its "
                             "recording, or give it a column “file”.")
                          .arg(other.path));
}

QString someOf(const QStringList& names)
{
    constexpr qsizetype listed = 3;
    return names.mid(0, listed).join(", ") + (names.size() > listed ? QString(", … (%1)").arg(names.size()) : "");
}

std::vector<LabelledTwice> pairByName(const Labelling& a, const Labelling& b, bool sharedOnly, QStringList& warnings)
{
    struct Mention {
        LabelledTwice labels;
        QString name;
        bool inA = false, inB = false;
    };
    const auto identities = recordingIdentities(a, b);
    QMap<QString, Mention> mentions;
    for (const Labelling* side : {&a, &b}) {
        for (const auto& [name, labels] : side->recordings.asKeyValueRange()) {
            Mention& mention = mentions[identities[side == &a ? 0 : 1][name]];
            std::ranges::copy(labels, std::back_inserter(side == &a ? mention.labels.a : mention.labels.b));
            (side == &a ? mention.inA : mention.inB) = true;
            mention.name = baseName(name);
        }
    }
    std::vector<LabelledTwice> pairs;
    QStringList leftOut, oneSided;
    for (Mention& mention : mentions) {
        const bool counts = (mention.inA && mention.inB) || !(sharedOnly || (mention.inA ? b : a).isFolder);
        if (mention.inA != mention.inB)
            (counts ? oneSided : leftOut) << mention.name;
        if (counts)
            pairs.push_back(std::move(mention.labels));
    }
    if (std::ssize(pairs) == oneSided.size() && !a.recordings.isEmpty() && !b.recordings.isEmpty())
        fail(Tr::tr("%1 and %2 have no recording in common. One has %3 and the other %4.")
                 .arg(a.path, b.path, someOf(a.recordings.keys()), someOf(b.recordings.keys())));
    if (!leftOut.isEmpty())
        warnings << Tr::tr("Left out, because only one side labels them: %1").arg(someOf(leftOut));
    if (!oneSided.isEmpty())
        warnings << Tr::tr("Only one side has units in these recordings, which counts as disagreement: %1")
                        .arg(someOf(oneSided));
    return pairs;
}

} // namespace

Labelling readLabelling(const QString& path, const QString& choice, QStringList& warnings, LabelReadOptions options)
{
    if (QFileInfo(path).isDir())
        return readFolderLabelling(path, choice, options, warnings);
    options.nameColumn = choice;
    LabelTable table = readLabelFile(path, options);
    warnings << describeSkipped(path, table);
    Labelling labelling{.path = path, .readings = describeUnnamed(path, table)};
    if (involvedAChoice(table))
        labelling.readings.prepend(describeReading(path, table));
    for (LabelRow& row : table.rows)
        labelling.recordings[row.file].push_back(std::move(row.label));
    for (const QString& recording : labelling.recordings.keys())
        labelling.extraColumns[recording] = table.extraColumns;
    return labelling;
}

std::vector<LabelledTwice> pairRecordings(const Labelling& a, const Labelling& b, bool sharedOnly,
                                          QStringList& warnings)
{
    if (a.recordings.isEmpty() || b.recordings.isEmpty() || !(namesNoRecording(a) || namesNoRecording(b)))
        return pairByName(a, b, sharedOnly, warnings);
    return {{a.recordings.size() == 1 ? a.recordings.first() : labelsForFile(b.path, a),
             b.recordings.size() == 1 ? b.recordings.first() : labelsForFile(a.path, b)}};
}

} // namespace refrain
