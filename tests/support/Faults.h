#pragma once
// Faults of the disk that the operating system itself enforces, on this program and on those that it starts.

#include <QMap>
#include <QString>

#include <cstdint>

namespace refrain::test {

/// False where the two classes below do nothing, so that a test must be skipped.
bool canCauseFaults();

/// While it lives, a write fails at the point where a file would grow past `bytes`.
class FullDisk {
public:
    explicit FullDisk(qint64 bytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    std::uint64_t formerLimit_ = 0;
};

/// While it lives, a folder and its files cannot be changed. Call obeyPermissions() first.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString path);
    ~ReadOnlyFolder();
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    QString path_;
};
/// Gives up root's right to ignore permissions, for this thread and for the threads and programs that it starts.
void obeyPermissions();

/// The content of each file in a folder, by name.
QMap<QString, QByteArray> filesIn(const QString& folder);

} // namespace refrain::test

#define SKIP_WITHOUT_FAULTS()                                                                                          \
    if (!refrain::test::canCauseFaults())                                                                              \
    QSKIP("Faults of the disk are only caused on Linux")
