#include "core/pipeline/common/Cache.h"

#include "core/base/Checksum.h"
#include "core/base/Error.h"
#include "core/text/Text.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace refrain {
namespace {

constexpr qint64 diskBytes = qint64(1) << 30;
constexpr auto entryExtension = ".refrain-cache";

} // namespace

Cache::Cache(Index memoryBytes, QString folder) : memoryBytes_(memoryBytes), folder_(std::move(folder)) {}

QString Cache::defaultFolder()
{
    return qEnvironmentVariable("REFRAIN_CACHE_DIR", QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
}

QByteArray Cache::fileKey(const SoundSource& source)
{
    // One file can be read in several ways, such as with another time expansion.
    const AudioInfo info = source.expected.value_or(AudioInfo());
    return fileStamp(source.path) + QString("%1 %2 %3 %4\n")
                                        .arg(info.fingerprint)
                                        .arg(info.sampleRate)
                                        .arg(info.frames)
                                        .arg(info.soundChannel)
                                        .toLatin1();
}

std::shared_ptr<const void> Cache::findInMemory(const QByteArray& key)
{
    const std::scoped_lock lock(mutex_);
    const auto found = entryOfKey_.constFind(key);
    if (found == entryOfKey_.constEnd())
        return nullptr;
    entries_.splice(entries_.begin(), entries_, *found);
    return entries_.front().value;
}

void Cache::keep(const QByteArray& key, std::shared_ptr<const void> value, Index bytes)
{
    const std::scoped_lock lock(mutex_);
    if (bytes > memoryBytes_ || entryOfKey_.contains(key))
        return;
    entries_.push_front({key, std::move(value), bytes});
    entryOfKey_[key] = entries_.begin();
    for (usedBytes_ += bytes; usedBytes_ > memoryBytes_; entries_.pop_back()) {
        usedBytes_ -= entries_.back().bytes;
        entryOfKey_.remove(entries_.back().key);
    }
}

QString Cache::entryPath(const QByteArray& key) const
{
    return folder_ + '/' + QString::number(checksumOf(REFRAIN_VERSION + key), 16) + entryExtension;
}

void Cache::readEntry(const QByteArray& key, const std::function<void(std::string_view)>& decode) const
{
    QFile file(entryPath(key));
    if (folder_.isEmpty() || !file.open(QIODevice::ReadOnly))
        return;
    try {
        const QByteArray stored = file.read(std::min(file.size(), diskBytes));
        const std::optional<std::string_view> bytes = verifiedContents({stored.begin(), stored.end()});
        requireIntact(bytes.has_value());
        decode(bytes.value_or(""));
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    } catch (const Error&) {
        file.remove();
        onDamage(Tr::tr("An entry of the cache in %1 was damaged, so that step is computed again.")
                     .arg(QDir::toNativeSeparators(folder_)));
    }
}

void Cache::writeEntry(const QByteArray& key, std::string_view bytes) const
{
    if (std::ssize(bytes) > diskBytes / 2)
        return;
    const std::string stored = withChecksum(bytes);
    QDir().mkpath(folder_);
    // Renamed when whole, for other readers. No need to wait for the disk: the checksum exposes what a power cut
    // leaves.
    QFile file(entryPath(QUuid::createUuid().toByteArray()));
    const bool written = file.open(QIODevice::WriteOnly) &&
                         file.write(stored.data(), std::ssize(stored)) == std::ssize(stored) && file.flush();
    file.close(); // remove() gives up on an open file that cannot be flushed.
    if (!written) {
        file.remove();
        return;
    }
    try {
        moveFile(file.fileName(), entryPath(key));
        makeRoomOnDisk(std::ssize(stored));
    } catch (const Error&) {
        file.remove();
    }
}

void Cache::makeRoomOnDisk(qint64 addedBytes) const
{
    // Listing the folder is slow, so it waits until the room runs out. Other programs may use that room too.
    constexpr qint64 mostUncountedBytes = diskBytes / 16;
    const std::scoped_lock lock(diskMutex_);
    if ((freeDiskBytes_ -= addedBytes) >= 0)
        return;
    qint64 used = 0;
    for (const QFileInfo& entry : QDir(folder_).entryInfoList({QString("*") + entryExtension}, QDir::Files, QDir::Time))
        if ((used += entry.size()) > diskBytes - mostUncountedBytes)
            QFile::remove(entry.filePath());
    freeDiskBytes_ = mostUncountedBytes;
}

} // namespace refrain
