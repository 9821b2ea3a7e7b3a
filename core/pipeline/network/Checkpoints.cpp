#include "core/pipeline/network/Checkpoints.h"

#include "core/base/Checksum.h"
#include "core/base/Error.h"
#include "core/pipeline/common/Cache.h"
#include "core/text/Text.h"

#include <QDir>

namespace refrain {
namespace {

constexpr auto checkpointExtension = ".refrain-checkpoint";

/// Limits the folder's size by removing the oldest files, including those left by an interrupted write.
void pruneCheckpoints(const QString& folder)
{
    constexpr qint64 mostBytes = qint64(2) << 30;
    qint64 used = 0;
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList({QString("*%1*").arg(checkpointExtension)}, QDir::Files, QDir::Time))
        if ((used += entry.size()) > mostBytes)
            QFile::remove(entry.filePath());
}

} // namespace

Checkpoints::Checkpoints(QString folder, std::span<const Track> tracks, std::span<const SoftLabel> softLabels,
                         NetworkSettings settings)
    : folder_(std::move(folder))
{
    settings.steps = 0; // A longer run starts with the steps of a shorter one.
    std::string run = "checkpoint 2 " REFRAIN_VERSION + toBytes(settings);
    for (std::size_t i = 0; i < tracks.size(); ++i)
        run += Cache::fileKey(tracks[i].recording.sound()).toStdString() + toBytes(tracks[i].channel) +
               toBytes(tracks[i].species) + toBytes(softLabels[i]);
    runName_ = QString::number(checksumOf(run), 16);
}

std::optional<Checkpoint> Checkpoints::latest(int mostSteps)
{
    if (folder_.isEmpty())
        return std::nullopt;
    for (const QFileInfo& entry : QDir(folder_).entryInfoList({runName_ + "-*" + checkpointExtension}, QDir::Files,
                                                              QDir::Name | QDir::Reversed)) {
        QFile file(entry.filePath());
        const int steps = entry.baseName().section('-', -1).toInt();
        if (steps > mostSteps || !file.open(QIODevice::ReadOnly))
            continue;
        const QByteArray stored = file.readAll();
        if (const auto bytes = verifiedContents({stored.begin(), stored.end()})) {
            savedSteps_ = steps;
            return fromBytes<Checkpoint>(*bytes);
        }
    }
    return std::nullopt;
}

void Checkpoints::save(const Checkpoint& checkpoint)
{
    if (folder_.isEmpty())
        return;
    const QString steps = QString::number(checkpoint.state.steps).rightJustified(8, '0');
    const QString path = QDir(folder_).filePath(runName_ + '-' + steps + checkpointExtension);
    const std::string bytes = withChecksum(toBytes(checkpoint));
    try {
        makeFolder(folder_);
        writeFile(path, QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    } catch (const Error&) {
        return;
    }
    if (!lastSaved_.isEmpty())
        QFile::remove(lastSaved_);
    lastSaved_ = path;
    savedSteps_ = checkpoint.state.steps;
    pruneCheckpoints(folder_);
}

} // namespace refrain
