#include "core/pipeline/archive/Staging.h"

#include "core/base/Checksum.h"
#include "core/pipeline/archive/Journal.h"
#include "core/text/Text.h"

#include <QDir>

#include <filesystem>

namespace refrain {
namespace {

constexpr auto checksumsName = "checksums";

QDir stagingIn(const QString& progress)
{
    return progress + "/staged";
}

QFileInfoList filesEnding(const QDir& folder, const QString& ending)
{
    return folder.entryInfoList({'*' + ending}, QDir::Files, QDir::Name);
}

/// As a line of text.
QByteArray fileChecksum(const QString& path)
{
    constexpr qint64 blockBytes = 1 << 20;
    QFile file(path);
    QByteArray sum;
    if (file.open(QIODevice::ReadOnly))
        for (QByteArray block; !(block = file.read(blockBytes)).isEmpty();)
            sum = QByteArray::number(checksumOf(sum + QByteArray::number(checksumOf(block))), 16);
    return '(' + sum + ")\n";
}

void moveOver(const QFileInfo& file, const QFileInfo& target)
{
    std::error_code error;
    std::filesystem::rename(file.filesystemFilePath(), target.filesystemFilePath(), error);
    if (error)
        failOn(target.filePath(), Tr::tr("cannot be written (%1)").arg(QString::fromLocal8Bit(error.message())));
}

QString keepEditedTable(const QFileInfo& table)
{
    QString name;
    for (int number = 1; name.isEmpty() || table.dir().exists(name); ++number)
        name = QString("%1-kept-%2.csv").arg(table.completeBaseName()).arg(number);
    moveOver(table, QFileInfo(table.dir(), name));
    return Tr::tr("%1 was edited or came from elsewhere, so it is kept as %2.").arg(table.fileName(), name);
}

} // namespace

StagedFile::StagedFile(const QString& progress, const QString& name, const QByteArray& start)
    : file_(stagingIn(progress).filePath(name))
{
    makeFolder(stagingIn(progress).path());
    if (!file_.open(QIODevice::WriteOnly))
        fail(writeFailure(file_));
    append(start);
}

qint64 StagedFile::append(const QByteArray& bytes)
{
    if (file_.write(bytes) != bytes.size())
        fail(writeFailure(file_));
    return file_.pos() - bytes.size();
}

void StagedFile::finish()
{
    if (!file_.flush() || !file_.commit())
        fail(writeFailure(file_));
}

void commitStagedTables(const QString& progress, StagedFile& index)
{
    StagedFile checksums(progress, checksumsName);
    for (const QFileInfo& table : filesEnding(stagingIn(progress), ".csv"))
        checksums.append(fileChecksum(table.filePath()));
    checksums.finish();
    index.finish();
}

/// The index is staged last and moved last, so whoever finds it there can complete an interrupted move.
QStringList moveStagedTables(const QString& progress, const QString& folder)
{
    QStringList notes;
    QDir staged = stagingIn(progress);
    for (const QFileInfo& index : filesEnding(staged, indexEnding)) {
        const QFileInfo lastChecksums(QDir(progress), checksumsName), newChecksums(staged, checksumsName);
        QByteArray unedited;
        for (const QFileInfo& checksums : {lastChecksums, newChecksums})
            if (checksums.exists())
                unedited += readFile(checksums.filePath());
        for (const QFileInfo& table : filesEnding(staged, ".csv")) {
            const QFileInfo target(QDir(folder), table.fileName());
            if (target.isFile() && !unedited.contains(fileChecksum(target.filePath())))
                notes << keepEditedTable(target);
            moveOver(table, target);
        }
        if (newChecksums.exists())
            moveOver(newChecksums, lastChecksums);
        for (const QFileInfo& earlier : filesEnding(progress, indexEnding))
            QFile::remove(earlier.filePath());
        moveOver(index, QFileInfo(QDir(progress), index.fileName()));
    }
    staged.removeRecursively();
    return notes;
}

} // namespace refrain
