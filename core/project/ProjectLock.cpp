#include "core/project/ProjectLock.h"

#include "core/text/Text.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSysInfo>

#include <condition_variable>

namespace refrain {
namespace {

QString lockPathOf(const QFileInfo& project)
{
    return (project.exists() ? project.canonicalFilePath() : project.filePath()) + ".lock";
}

QString describeHolder(const QLockFile& lock)
{
    qint64 process = 0;
    QString host;
    if (lock.getLockInfo(&process, &host, nullptr) && host == QSysInfo::machineHostName())
        return Tr::tr("is open in another Refrain window or command. Close it there first");
    return Tr::tr("is open on the computer “%1”. Close it there first. If it is not open there any more, wait %2 "
                  "minutes or delete the file %3")
        .arg(host, QString::number(ProjectLock::expiry.count()), QDir::toNativeSeparators(lock.fileName()));
}

} // namespace

ProjectLock::ProjectLock(const QString& projectPath, std::chrono::milliseconds renewal)
    : projectPath_(projectPath), lock_(lockPathOf(QFileInfo(projectPath)))
{
    constexpr int patienceMs = 500; // An opening that was cancelled a moment ago may still hold the lock.
    const QFileInfo file(projectPath);
    lock_.setStaleLockTime(expiry);
    const bool locked = lock_.tryLock(patienceMs);
    if (!locked && lock_.error() == QLockFile::LockFailedError && QFileInfo(file.absolutePath()).isWritable())
        failOn(projectPath, describeHolder(lock_));
    if (!locked || (file.exists() && !file.isWritable()))
        throw Unwritable(
            (QDir::toNativeSeparators(projectPath) + ": " +
             Tr::tr("cannot be written, because it is read-only, or its folder is missing, read-only or full"))
                .toStdString());

    renewer_ = std::jthread([this, renewal](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock waiting(mutex);
        std::condition_variable_any alarm;
        while (!alarm.wait_for(waiting, stop, renewal, [&] { return stop.stop_requested(); }))
            if (QFile lockFile(lock_.fileName());
                !isTakenOver() && lockFile.open(QFile::ReadWrite | QFile::ExistingOnly))
                lockFile.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    });
}

bool ProjectLock::isTakenOver() const
{
    qint64 process = 0;
    QString host;
    return lock_.getLockInfo(&process, &host, nullptr) &&
           (process != QCoreApplication::applicationPid() || host != QSysInfo::machineHostName());
}

void ProjectLock::requireHeld() const
{
    if (isTakenOver())
        failOn(projectPath_, Tr::tr("has since been opened by another program, so this change was not made. Open it "
                                    "again, or use “Save as” to keep this version"));
}

} // namespace refrain
