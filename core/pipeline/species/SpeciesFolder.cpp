#include "core/pipeline/species/SpeciesFolder.h"

#include "core/audio/AudioFolder.h"
#include "core/labels/BirdList.h"
#include "core/labels/LabelFile.h"
#include "core/labels/RecordingName.h"
#include "core/pipeline/common/TryEach.h"
#include "core/text/Text.h"

#include <QDir>
#include <QRegularExpression>

namespace refrain {
namespace {

struct ListedTrack {
    QString path;
    QString species;
    QStringList alsoHeard;
};

/// Returns a key that ignores letter case, the encoding of accents, punctuation and spaces.
QString spellingKey(const QString& name)
{
    static const QRegularExpression punctuation(R"([\s_.,-]+)");
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().replace(punctuation, " ").trimmed();
}

std::vector<ListedTrack> listSubfolders(const QDir& folder, QStringList& notes)
{
    std::vector<ListedTrack> listed;
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (name == "__MACOSX") // What a Mac adds to a zip file.
            continue;
        const QStringList paths = findRecordings({folder.filePath(name)});
        if (paths.isEmpty())
            notes << Tr::tr("%1 holds no recordings.").arg(QDir::toNativeSeparators(folder.filePath(name)));
        for (const QString& path : paths)
            listed.push_back({path, name});
    }
    const auto isRecording = [](const QFileInfo& file) {
        return recordingExtensions().contains(file.suffix().toLower());
    };
    if (const auto loose = std::ranges::count_if(folder.entryInfoList(QDir::Files), isRecording); loose > 0)
        notes << Tr::tr("Recordings left out because they are in no species' folder: %1").arg(loose);
    return listed;
}

/// The recordings may lie at any depth beside the table, and with another extension.
std::vector<ListedTrack> listMetadata(const QString& path, QStringList& notes)
{
    const LabelTable table = readLabelFile(path);
    if (!table.wholeRecordings || spellingKey(table.nameColumn).remove(' ') != "primarylabel")
        failOn(path, Tr::tr("is not BirdCLEF metadata, which has the columns primary_label and filename"));
    notes += describeSkipped(path, table);
    QHash<QString, QStringList> onDisk;
    for (const QString& recording : findRecordings({QFileInfo(path).path()}))
        onDisk[recordingKey(recording)] << recording;
    static const QRegularExpression secondaryHeading("^secondary.?labels$", QRegularExpression::CaseInsensitiveOption);
    const qsizetype secondary = table.extraColumns.indexOf(secondaryHeading);
    std::vector<ListedTrack> listed;
    QStringList missing;
    for (const LabelRow& row : table.rows) {
        QStringList found = onDisk.value(recordingKey(row.file));
        if (found.size() > 1)
            found.removeIf([&](const QString& candidate) {
                return spellingKey(QFileInfo(candidate).dir().dirName()) != spellingKey(row.label.name);
            });
        if (found.isEmpty())
            missing << row.file;
        else
            listed.push_back({found.front(), row.label.name, birdsIn(row.label.extras.value(secondary))});
    }
    if (!missing.isEmpty())
        notes << Tr::tr("Recordings that %1 lists but that were not found beside it: %2, such as %3.")
                     .arg(QFileInfo(path).fileName(), QString::number(missing.size()), missing.front());
    return listed;
}

std::vector<ListedTrack> listTracks(const QString& path, QStringList& notes)
{
    if (!QFileInfo(path).isDir())
        return listMetadata(path, notes);
    const QDir folder(path);
    const QStringList tables = folder.entryList({"train_metadata.csv", "train.csv"}, QDir::Files);
    return tables.isEmpty() ? listSubfolders(folder, notes) : listMetadata(folder.filePath(tables.back()), notes);
}

/// Two files with the same length and the same bytes in the middle are copies, whatever their names.
QByteArray contentKey(const QString& path)
{
    QFile file;
    openForReading(file, path);
    file.seek(file.size() / 2);
    const QByteArray middle = file.read(4096);
    const bool silent = middle.count(middle.front()) == middle.size();
    return silent ? path.toUtf8() : QByteArray::number(file.size()) + ' ' + QByteArray::number(qHash(middle));
}

} // namespace

SpeciesFolder readSpeciesFolder(const QString& path, int channel, const Task& task)
{
    SpeciesFolder folder;
    std::vector<ListedTrack> listed = listTracks(path, folder.notes);
    QHash<QString, QString> firstSpellings;
    for (ListedTrack& track : listed) {
        const QString key = spellingKey(track.species);
        firstSpellings.insert(key, track.species = firstSpellings.value(key, track.species));
    }
    std::stable_sort(listed.begin(), listed.end(), [](const ListedTrack& a, const ListedTrack& b) {
        return a.species != b.species ? naturallyBefore(a.species, b.species) : naturallyBefore(a.path, b.path);
    });
    QHash<QString, Index> places;
    for (const ListedTrack& track : listed) {
        if (!places.contains(track.species)) {
            places.insert(track.species, folder.species.size());
            folder.species << track.species;
        }
    }
    if (folder.species.size() > mostSpecies)
        failOn(path,
               Tr::tr("has %1 species. A model can learn at most %2.").arg(folder.species.size()).arg(mostSpecies));
    if (folder.species.size() < 2)
        failOn(path,
               (QStringList{Tr::tr("needs the recordings of at least two species, each in a folder named after it")} +
                folder.notes)
                   .join('\n'));

    folder.tracks.resize(listed.size());
    const QStringList problems = tryEach(std::ssize(listed), task, [&](Index i) {
        Track& track = folder.tracks[i];
        track = {{i + 1, listed[i].path, AudioFile(listed[i].path, channel).info()},
                 channel,
                 places.value(listed[i].species)};
        if (track.recording.info.frames == 0)
            failOn(listed[i].path, Tr::tr("is empty: it holds no sound"));
        for (const QString& name : std::as_const(listed[i].alsoHeard))
            if (const Index other = places.value(firstSpellings.value(spellingKey(name)), track.species);
                other != track.species)
                track.alsoHeard.push_back(other);
    });
    dropTracks(folder, problems);
    return folder;
}

void dropTracks(SpeciesFolder& folder, const QStringList& problems)
{
    constexpr Index gone = -1;
    std::vector<Index> places(folder.species.size(), gone);
    std::vector<Track> kept;
    QStringList species;
    for (Index i = 0; i < problems.size(); ++i) {
        if (!problems[i].isEmpty()) {
            folder.notes << problems[i];
            continue;
        }
        const Track& track = kept.emplace_back(folder.tracks[i]);
        if (places[track.species] == gone) {
            places[track.species] = species.size();
            species << folder.species[track.species];
        }
    }
    for (Index s = 0; s < folder.species.size(); ++s)
        if (places[s] == gone)
            folder.notes << Tr::tr("%1 has no recording that can be used, and is left out.").arg(folder.species[s]);
    if (species.size() < 2)
        fail(folder.notes.join('\n') + '\n' + Tr::tr("That leaves fewer than two species."));
    for (Track& track : kept) {
        track.species = places[track.species];
        for (Index& other : track.alsoHeard)
            other = places[other];
        std::erase(track.alsoHeard, gone);
    }
    folder.species = species;
    folder.tracks = std::move(kept);
}

std::vector<Index> recordingGroups(std::span<const Track> tracks)
{
    static const QRegularExpression xenoCanto(R"((?<![a-z])xc\d{3,})", QRegularExpression::CaseInsensitiveOption);
    QHash<QByteArray, Index> firstWith;
    std::vector<Index> groups(tracks.size()); // Each points to an earlier track of its group, or to itself.
    const auto rootOf = [&](Index track) {
        while (groups[track] != track)
            track = groups[track];
        return track;
    };
    for (Index i = 0; i < std::ssize(tracks); ++i) {
        groups[i] = i;
        const QString& path = tracks[i].recording.path;
        for (const QByteArray& key :
             {contentKey(path), xenoCanto.match(baseName(path)).captured().toLower().toUtf8()}) {
            if (key.isEmpty())
                continue;
            const Index own = rootOf(i), other = rootOf(firstWith.value(key, i));
            firstWith.insert(key, groups[std::max(own, other)] = std::min(own, other));
        }
    }
    for (Index& group : groups)
        group = rootOf(group);
    return groups;
}

bool meansNoCall(const QString& species)
{
    static const QRegularExpression name("^no.?call$", QRegularExpression::CaseInsensitiveOption);
    return name.match(species).hasMatch();
}

} // namespace refrain
