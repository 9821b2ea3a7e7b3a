#include "core/pipeline/labels/Relink.h"

#include "core/audio/AudioFolder.h"
#include "core/audio/ReadingOptions.h"
#include "core/base/Error.h"
#include "core/labels/RecordingName.h"
#include "core/pipeline/common/TryEach.h"
#include "core/text/Text.h"

#include <QFileInfo>
#include <QMultiHash>
#include <QSet>

namespace refrain {
namespace {

/// Returns how many folders above the files have the same names, and then whether their own names are the same.
std::pair<qsizetype, bool> pathLikeness(const QString& a, const QString& b)
{
    const QStringList x = a.split('/'), y = b.split('/');
    return {std::mismatch(x.rbegin() + 1, x.rend(), y.rbegin() + 1, y.rend()).first - x.rbegin(), x.last() == y.last()};
}

bool isConfirmed(const Recording& recording, const Recording& found)
{
    return recording.info.fingerprint == found.info.fingerprint;
}

/// A fingerprint does not survive a conversion to or from a lossy format, and an old project has none.
bool canBeConfirmed(const Recording& recording, const QString& path)
{
    static const QStringList lossy = {"mp3", "ogg", "oga", "opus", "m4a", "aac", "wma"};
    const QString before = QFileInfo(recording.path).suffix().toLower(), now = QFileInfo(path).suffix().toLower();
    return recording.info.fingerprint != 0 && (before == now || (!lossy.contains(before) && !lossy.contains(now)));
}

/// A project may read a file without the gaps or the time expansion that a fresh look finds.
bool readsAsBefore(const Recording& recording, const QString& path)
{
    try {
        const AudioFile file({path, recording.info});
        return true;
    } catch (const Error&) {
        return false;
    }
}

Recording bestRelink(const Recording& recording, const QStringList& paths)
{
    std::vector<Recording> fitting;
    QString problem = Tr::tr("%1 is not in that folder.").arg(recording.name());
    for (const QString& path : paths) {
        try {
            const Recording found = relinked(recording, path);
            if (!isConfirmed(recording, found) && canBeConfirmed(recording, path))
                failOn(path, Tr::tr("holds other sound than the recording %1. If it is an edited copy, choose the "
                                    "file itself.")
                                 .arg(recording.name()));
            fitting.push_back(found);
        } catch (const Error& error) {
            problem = error.what();
        }
    }
    if (fitting.empty())
        fail(problem);
    const auto likeness = [&](const Recording& found) {
        return std::pair(isConfirmed(recording, found), pathLikeness(recording.path, found.path));
    };
    std::ranges::sort(fitting, std::greater(), likeness);
    if (fitting.size() > 1 && !isConfirmed(recording, fitting[0]) && likeness(fitting[0]) == likeness(fitting[1]))
        fail(Tr::tr("Several files could be %1. Choose the file itself.").arg(recording.name()));
    return fitting.front();
}

QMultiHash<quint64, QString> pathsByFingerprint(const QStringList& paths, const Task& task)
{
    std::vector<quint64> fingerprints(paths.size());
    tryEach(paths.size(), task, [&](Index i) { fingerprints[i] = AudioFile(paths[i]).info().fingerprint; });
    QMultiHash<quint64, QString> found;
    for (Index i = 0; i < paths.size(); ++i)
        if (fingerprints[i] != 0)
            found.insert(fingerprints[i], paths[i]);
    return found;
}

/// Two recordings of one name and length, from two recorders, must not both become the one file that is there.
void dropContestedFiles(Relinks& relinks, const std::vector<Recording>& missing)
{
    const std::vector<Recording> claims = relinks.found;
    QMultiHash<QString, Id> claimants;
    QHash<Id, const Recording*> old;
    for (const Recording& claim : claims)
        claimants.insert(claim.path, claim.id);
    for (const Recording& recording : missing)
        old[recording.id] = &recording;
    std::erase_if(relinks.found, [&](const Recording& claim) {
        const auto strength = [&](Id id) {
            return std::pair(isConfirmed(*old[id], claim), pathLikeness(old[id]->path, claim.path));
        };
        const bool contested = std::ranges::any_of(claimants.values(claim.path), [&](Id other) {
            return other != claim.id && strength(other) >= strength(claim.id);
        });
        if (contested)
            relinks.problems << Tr::tr("The file named like %1 could be another recording. Choose the file itself.")
                                    .arg(old[claim.id]->path);
        else
            relinks.notes << relinkNotes(*old[claim.id], claim);
        return contested;
    });
}

} // namespace

std::vector<Recording> missingRecordings(const ProjectState& project)
{
    std::vector<Recording> missing = project.recordings;
    std::erase_if(missing, [](const Recording& recording) { return QFileInfo::exists(recording.path); });
    return missing;
}

Recording relinked(Recording recording, const QString& path)
{
    constexpr double codecPaddingS = 0.1;
    AudioInfo info = keepingUserSettings(AudioFile(path).info(), recording.info);
    const auto isAsLong = [&] { return std::abs(info.durationS() - recording.info.durationS()) <= codecPaddingS; };
    if (!isAsLong() && readsAsBefore(recording, path))
        info = recording.info;
    if (!isAsLong())
        failOn(path, Tr::tr("lasts %1 s, so it is not the recording %2, which lasts %3 s")
                         .arg(QString::number(info.durationS(), 'f', 1), recording.name(),
                              QString::number(recording.info.durationS(), 'f', 1)));
    recording.path = QFileInfo(path).absoluteFilePath();
    recording.info = info;
    return recording;
}

QStringList relinkNotes(const Recording& recording, const Recording& found)
{
    if (recording.info.fingerprint == 0 || isConfirmed(recording, found))
        return {};
    return {Tr::tr("%1 is not an exact copy of the recording %2. Check that the labels fit it.")
                .arg(found.path, recording.name())};
}

Relinks findMovedRecordings(const std::vector<Recording>& missing, const QString& folder, const Task& task,
                            const std::vector<Recording>& all)
{
    QSet<QString> inUse;
    for (const Recording& recording : all)
        inUse << recording.path;
    QStringList paths = findRecordings({folder});
    paths.removeIf([&](const QString& path) { return inUse.contains(path); });
    QMultiHash<QString, QString> byName;
    for (const QString& path : paths)
        byName.insert(recordingKey(path), path);

    Relinks relinks;
    std::vector<std::pair<const Recording*, QString>> unfound;
    for (double done = 0; const Recording& recording : missing) {
        task.progress(0.5 * done++ / static_cast<double>(missing.size()));
        try {
            relinks.found.push_back(bestRelink(recording, byName.values(recordingKey(recording.path))));
        } catch (const Error& error) {
            unfound.emplace_back(&recording, error.what());
        }
    }
    // Finding a renamed file means opening every file, so it is the last resort.
    const bool mayBeRenamed =
        std::ranges::any_of(unfound, [](const auto& one) { return one.first->info.fingerprint != 0; });
    const auto byFingerprint = pathsByFingerprint(mayBeRenamed ? paths : QStringList(), task.part(0.5, 1));
    for (const auto& [recording, problem] : unfound) {
        try {
            relinks.found.push_back(bestRelink(*recording, byFingerprint.values(recording->info.fingerprint)));
        } catch (const Error&) {
            relinks.problems << problem;
        }
    }
    dropContestedFiles(relinks, missing);
    return relinks;
}

} // namespace refrain
