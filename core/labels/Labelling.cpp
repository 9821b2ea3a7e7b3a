#include "core/labels/Labelling.h"

#include "core/audio/AudioFolder.h"
#include "core/labels/LabelFile.h"
#include "core/labels/Sidecars.h"
#include "core/text/Text.h"

#include <QFileInfo>
#include <QSet>

namespace refrain {
namespace {

Labelling readFolderLabelling(const QString& folder, const QString& kind, QStringList& warnings)
{
    Labelling labelling{.path = folder, .isFolder = true};
    SidecarFinder finder;
    for (const QString& recording : findRecordings({folder})) {
        QStringList kinds;
        for (SidecarLabels& sidecar : finder.find(recording, warnings)) {
            if (kind.isEmpty() || kind.compare(sidecar.kind, Qt::CaseInsensitive) == 0) {
                kinds << sidecar.kind;
                labelling.recordings[recording] = std::move(sidecar.labels);
                labelling.extraColumns[recording] = sidecar.extraColumns;
            }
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

/// Identifies recordings by their base name, with as many folders before it as keep one side's recordings apart.
class RecordingIdentities {
public:
    RecordingIdentities(const Labelling& a, const Labelling& b)
    {
        for (const Labelling* side : {&a, &b}) {
            QHash<QString, QStringList> namesakes;
            for (const QString& name : side->recordings.keys() + side->unlabelled)
                namesakes[recordingKey(name)] << name;
            for (const auto& [key, names] : namesakes.asKeyValueRange())
                foldersByKey_[key] = std::max(foldersByKey_.value(key), foldersToTellApart(names));
        }
    }

    QString of(const QString& name) const { return withFolders(name, foldersByKey_.value(recordingKey(name))); }

private:
    static QString withFolders(const QString& name, int folders)
    {
        const QString before = QString(name).replace('\\', '/').section('/', -1 - folders, -2);
        return folders > 0 && name != baseName(name) ? before + '/' + recordingKey(name) : recordingKey(name);
    }

    static int foldersToTellApart(const QStringList& names)
    {
        constexpr int deepest = 32;
        const auto different = [&](int folders) {
            QSet<QString> identities;
            for (const QString& name : names)
                identities << withFolders(name, folders);
            return identities.size();
        };
        const qsizetype all = different(deepest);
        int folders = 0;
        while (different(folders) < all)
            ++folders;
        return folders;
    }

    QHash<QString, int> foldersByKey_;
};

bool namesNoRecording(const Labelling& labelling)
{
    return labelling.recordings.size() == 1 && labelling.recordings.contains({});
}

/// Returns the other side's labels for the recording that the label file is named after.
std::vector<Label> labelsForFile(const QString& labelFile, const Labelling& other)
{
    for (QString stem = baseName(labelFile); stem.contains('.');) {
        stem = stem.section('.', 0, -2);
        for (auto recording = other.recordings.begin(); recording != other.recordings.end(); ++recording)
            if (recordingKey(recording.key()) == recordingKey(stem + ".wav"))
                return recording.value();
    }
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
    const RecordingIdentities identities(a, b);
    QMap<QString, Mention> mentions;
    for (const Labelling* side : {&a, &b}) {
        for (const auto& [name, labels] : side->recordings.asKeyValueRange()) {
            Mention& mention = mentions[identities.of(name)];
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

Labelling readLabelling(const QString& path, const QString& choice, QStringList& warnings)
{
    if (QFileInfo(path).isDir())
        return readFolderLabelling(path, choice, warnings);
    LabelTable table = readLabelFile(path, {choice});
    warnings << describeSkipped(path, table);
    Labelling labelling{path};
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
