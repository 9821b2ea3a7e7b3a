#include "tests/support/Faults.h"

#include "core/text/Text.h"

#include <QDir>

#ifdef Q_OS_LINUX
#include <csignal>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace refrain::test {
namespace {

void setWritable(const QString& folder, bool writable)
{
    const QFile::Permissions write = writable ? QFile::WriteOwner : QFile::Permissions();
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
        QFile::setPermissions(file.filePath(), QFile::ReadOwner | write);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner | write);
}

/// Returns the former limit.
std::uint64_t limitFileSize(std::uint64_t bytes)
{
#ifdef Q_OS_LINUX
    std::signal(SIGXFSZ, SIG_IGN); // So that the write returns an error.
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    std::swap(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
#endif
    return bytes;
}

} // namespace

bool canCauseFaults()
{
    return QSysInfo::kernelType() == "linux";
}

FullDisk::FullDisk(qint64 bytes) : formerLimit_(limitFileSize(bytes)) {}

FullDisk::~FullDisk()
{
    limitFileSize(formerLimit_);
}

ReadOnlyFolder::ReadOnlyFolder(QString path) : path_(std::move(path))
{
    setWritable(path_, false);
    if (QFile probe(path_ + "/probe"); probe.open(QIODevice::WriteOnly))
        qFatal("%s can still be written, so the test would prove nothing", qPrintable(path_));
}

ReadOnlyFolder::~ReadOnlyFolder()
{
    setWritable(path_, true);
}

void obeyPermissions()
{
#ifdef Q_OS_LINUX
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH);
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = {};
    syscall(SYS_capget, &header, sets);
    for (__u32* set : {&sets[0].effective, &sets[0].permitted, &sets[0].inheritable})
        *set &= ~(CAP_TO_MASK(CAP_DAC_OVERRIDE) | CAP_TO_MASK(CAP_DAC_READ_SEARCH));
    syscall(SYS_capset, &header, sets);
#endif
}

QMap<QString, QByteArray> filesIn(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden))
        files[file.fileName()] = readFile(file.filePath());
    return files;
}

} // namespace refrain::test
