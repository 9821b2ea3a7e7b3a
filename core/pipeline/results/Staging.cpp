#include "core/pipeline/results/Staging.h"

#include "core/text/Text.h"

namespace refrain {
namespace {

constexpr auto withdrawnExtension = ".withdrawn";

QFileInfoList filesWithExtension(const QDir& folder, const QString& extension)
{
    return folder.entryInfoList({'*' + extension}, QDir::Files, QDir::Name);
}

} // namespace

QDir progressFolder(const QString& folder)
{
    return QDir(folder).absoluteFilePath(".progress");
}

QFileInfoList archiveIndexes(const QString& folder)
{
    return filesWithExtension(progressFolder(folder), indexExtension);
}

QString writeFailure(const QFileDevice& file)
{
    return Tr::tr("%1 cannot be written (%2). The work so far is kept: run the same again to go on.")
        .arg(QDir::toNativeSeparators(file.fileName()), file.errorString());
}

Staging::Staging(const QString& folder, const QString& maker)
    : folder_(QDir(folder).absolutePath()), staged_(progressFolder(folder).filePath("staged")),
      lock_(progressFolder(folder).filePath("lock")), guard_(folder, maker)
{
    makeFolder(folder);
    folder_.mkdir(progressFolder(folder).path()); // If this fails, so does the lock, with a clearer message.
    // QLockFile also holds the system's lock on the file, and cannot remove one that is held. A short age therefore
    // only clears the lock of a run that died on another machine, whose process it cannot look for.
    constexpr int staleMs = 1000;
    lock_.setStaleLockTime(staleMs);
    if (!lock_.tryLock(staleMs + 500))
        failOn(folder_.path(), lock_.error() == QLockFile::LockFailedError
                                   ? Tr::tr("is in use by another run. Wait for it to end, or choose another folder.")
                                   : Tr::tr("cannot be written to. It may be read-only, or the disk full."));
    if (!filesWithExtension(staged_, indexExtension).isEmpty()) {
        OutputGuard interrupted(folder, archiveMaker);
        withdraw(interrupted);
        moveIn();
        notes_ = interrupted.takeNotes();
    }
    staged_.removeRecursively();
}

Staging::~Staging()
{
    if (filesWithExtension(staged_, indexExtension).isEmpty()) {
        if (withdrawn_)
            for (const QFileInfo& old : filesWithExtension(staged_, withdrawnExtension))
                QFile::rename(old.filePath(), folder_.filePath(old.completeBaseName()));
        staged_.removeRecursively();
    }
    lock_.unlock();
    folder_.rmdir(progressFolder(folder_.path()).path()); // This succeeds only if it is empty.
}

QStringList Staging::publish()
{
    if (!withdrawn_)
        withdraw(guard_);
    moveIn();
    return std::exchange(notes_, {}) + guard_.takeNotes();
}

bool Staging::replaces(const QString& path) const
{
    return std::ranges::any_of(stagedTables(), [&](const QFileInfo& table) {
        return QFileInfo(folder_, table.fileName()) == QFileInfo(path);
    });
}

QFileInfoList Staging::stagedTables() const
{
    return filesWithExtension(staged_, ".csv") + filesWithExtension(staged_, ".json");
}

void Staging::withdraw(OutputGuard& guard)
{
    withdrawn_ = true;
    for (const QString& path : std::exchange(toKeep_, {}))
        guard.keep(path);
    const QFileInfoList tables = stagedTables();
    for (const QFileInfo& table : tables)
        guard.prepare(folder_.filePath(table.fileName()), OutputGuard::checksumOfFile(table.filePath()));
    for (const QFileInfo& table : tables)
        if (const QFileInfo old(folder_, table.fileName()); old.isFile())
            moveFile(old.filePath(), table.filePath() + withdrawnExtension);
}

/// The index moves last, so whoever finds it still staged can complete the move.
void Staging::moveIn()
{
    withdrawn_ = false;
    for (const QFileInfo& table : stagedTables())
        moveFile(table.filePath(), folder_.filePath(table.fileName()));
    for (const QFileInfo& index : filesWithExtension(staged_, indexExtension)) {
        for (const QFileInfo& earlier : archiveIndexes(folder_.path()))
            QFile::remove(earlier.filePath());
        moveFile(index.filePath(), progressFolder(folder_.path()).filePath(index.fileName()));
    }
    staged_.removeRecursively();
}

StagedFile::StagedFile(const Staging& staging, const QString& name, const QByteArray& start)
    : file_(staging.stagedPath(name))
{
    makeFolder(QFileInfo(file_.fileName()).path());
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

} // namespace refrain
