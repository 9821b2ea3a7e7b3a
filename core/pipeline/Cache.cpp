#include "core/pipeline/Cache.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include <xxhash.h>

namespace refrain {
namespace {

constexpr qint64 diskBytes = qint64(1) << 30;
constexpr qsizetype digestBytes = sizeof(XXH128_canonical_t);
constexpr auto entryEnding = ".refrain-cache";

QByteArray digestOf(QByteArrayView bytes)
{
    XXH128_canonical_t digest;
    XXH128_canonicalFromHash(&digest, XXH3_128bits(bytes.data(), bytes.size()));
    return {reinterpret_cast<const char*>(digest.digest), digestBytes};
}

} // namespace

Cache::Cache(Index memoryBytes, QString folder) : memoryBytes_(memoryBytes), folder_(std::move(folder)) {}

QString Cache::standardFolder()
{
    return qEnvironmentVariable("REFRAIN_CACHE_DIR", QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
}

QByteArray Cache::fileKey(const QString& path)
{
    const QFileInfo file(path);
    QString key = path + '\n' + QString::number(file.size());
    // Copying tools can keep the time of modification, but not that of the last change to the file's entry.
    for (const QDateTime& time : {file.lastModified(), file.metadataChangeTime()})
        key += ' ' + QString::number(time.toMSecsSinceEpoch());
    return key.toUtf8() + '\n';
}

std::shared_ptr<const void> Cache::findInMemory(const QByteArray& key)
{
    const std::scoped_lock lock(mutex_);
    const auto place = places_.constFind(key);
    if (place == places_.constEnd())
        return nullptr;
    entries_.splice(entries_.begin(), entries_, *place);
    return entries_.front().value;
}

void Cache::keep(const QByteArray& key, std::shared_ptr<const void> value, Index bytes)
{
    const std::scoped_lock lock(mutex_);
    if (bytes > memoryBytes_ || places_.contains(key))
        return;
    entries_.push_front({key, std::move(value), bytes});
    places_[key] = entries_.begin();
    for (usedBytes_ += bytes; usedBytes_ > memoryBytes_; entries_.pop_back()) {
        usedBytes_ -= entries_.back().bytes;
        places_.remove(entries_.back().key);
    }
}

QString Cache::entryPath(const QByteArray& key) const
{
    return folder_ + '/' + digestOf(REFRAIN_VERSION + key).toHex() + entryEnding;
}

std::optional<QByteArray> Cache::readEntry(const QByteArray& key) const
{
    QFile file(entryPath(key));
    if (folder_.isEmpty() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray digest = file.read(digestBytes), bytes = file.readAll();
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return digest == digestOf(bytes) ? std::optional(bytes) : std::nullopt;
}

void Cache::writeEntry(const QByteArray& key, const QByteArray& bytes) const
{
    QDir().mkpath(folder_);
    // No need to wait for the disk: the digest exposes an entry that was cut short.
    if (QFile file(entryPath(key)); file.open(QIODevice::WriteOnly))
        file.write(digestOf(bytes) + bytes);
    qint64 used = 0;
    for (const QFileInfo& entry : QDir(folder_).entryInfoList({QString("*") + entryEnding}, QDir::Files, QDir::Time))
        if ((used += entry.size()) > diskBytes)
            QFile::remove(entry.filePath());
}

} // namespace refrain
