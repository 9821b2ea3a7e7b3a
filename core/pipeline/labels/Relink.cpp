#include "core/pipeline/labels/Relink.h"

#include "core/audio/AudioFolder.h"
#include "core/base/Error.h"
#include "core/labels/RecordingName.h"
#include "core/text/Text.h"

#include <QFileInfo>
#include <QMultiHash>

namespace refrain {
namespace {

/// How many folders above the files have the same names, and then whether the ending is the same.
std::pair<qsizetype, bool> pathLikeness(const QString& a, const QString& b)
{
    const QStringList x = a.split('/'), y = b.split('/');
    return {std::mismatch(x.rbegin() + 1, x.rend(), y.rbegin() + 1, y.rend()).first - x.rbegin(), x.last() == y.last()};
}

Recording bestRelink(const Recording& recording, const QStringList& paths)
{
    std::vector<Recording> fitting;
    QString problem = Tr::tr("%1 is not in that folder.").arg(recording.name());
    for (const QString& path : paths) {
        try {
            fitting.push_back(relinked(recording, path));
        } catch (const Error& error) {
            problem = error.what();
        }
    }
    if (fitting.empty())
        fail(problem);
    const auto likeness = [&](const Recording& other) { return pathLikeness(recording.path, other.path); };
    std::ranges::sort(fitting, std::greater(), likeness);
    if (fitting.size() > 1 && likeness(fitting[0]) == likeness(fitting[1]))
        fail(Tr::tr("Several files could be %1. Choose the file itself.").arg(recording.name()));
    return fitting.front();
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
    const AudioInfo info = AudioFile(path).info();
    if (std::abs(info.durationS() - recording.info.durationS()) > codecPaddingS)
        failOn(path, Tr::tr("lasts %1 s, so it is not the recording %2, which lasts %3 s")
                         .arg(QString::number(info.durationS(), 'f', 1), recording.name(),
                              QString::number(recording.info.durationS(), 'f', 1)));
    const std::optional<QDateTime> startTime = info.startTime ? info.startTime : recording.info.startTime;
    recording.path = QFileInfo(path).absoluteFilePath();
    recording.info = info;
    recording.info.startTime = startTime;
    return recording;
}

Relinks findMovedRecordings(const std::vector<Recording>& missing, const QString& folder, const Task& task)
{
    QMultiHash<QString, QString> paths;
    for (const QString& path : findRecordings({folder}))
        paths.insert(recordingKey(path), path);
    Relinks relinks;
    for (std::size_t i = 0; i < missing.size(); ++i) {
        task.progress(static_cast<double>(i) / static_cast<double>(missing.size()));
        try {
            relinks.found.push_back(bestRelink(missing[i], paths.values(recordingKey(missing[i].path))));
        } catch (const Error& error) {
            relinks.problems << error.what();
        }
    }
    // Two recordings of one name and length, from two recorders, must not both become the one file that is there.
    const std::vector<Recording> claims = relinks.found;
    QMultiHash<QString, const Recording*> claimants;
    QHash<Id, QString> oldPaths;
    for (const Recording& claim : claims)
        claimants.insert(claim.path, &claim);
    for (const Recording& recording : missing)
        oldPaths[recording.id] = recording.path;
    std::erase_if(relinks.found, [&](const Recording& claim) {
        const bool contested = std::ranges::any_of(claimants.values(claim.path), [&](const Recording* other) {
            return other->id != claim.id &&
                   pathLikeness(oldPaths[other->id], claim.path) >= pathLikeness(oldPaths[claim.id], claim.path);
        });
        if (contested)
            relinks.problems << Tr::tr("The file named like %1 could be another recording. Choose the file itself.")
                                    .arg(oldPaths[claim.id]);
        return contested;
    });
    return relinks;
}

} // namespace refrain
