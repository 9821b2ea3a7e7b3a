#pragma once

#include "core/audio/AudioFile.h"
#include "core/base/Serialise.h"

#include <QHash>
#include <QString>

#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>

namespace refrain {

/// Results that can be recomputed. A key holds the stage's name and version, its settings and its inputs, so
/// nothing is ever invalidated; the least recently used entries make room. Safe on any thread.
class Cache {
public:
    /// With an empty `folder`, nothing goes to disk.
    Cache(Index memoryBytes, QString folder);
    /// Returns $REFRAIN_CACHE_DIR, or the user's cache folder.
    static QString defaultFolder();
    /// Returns a key that changes with a file's path, size and times, and with the fingerprint expected of a recording.
    /// The times show an edit that the fingerprint misses, and the fingerprint shows a swap that keeps the times.
    static QByteArray fileKey(const SoundSource& source);

    /// Takes a message about each damaged entry, on any thread. Set it before the cache is shared.
    std::function<void(const QString&)> onDamage = [](const QString&) {};

    /// Returns a value that keep() holds in memory, or null.
    template <class T>
    std::shared_ptr<const T> find(const QByteArray& key)
    {
        return std::static_pointer_cast<const T>(findInMemory(key));
    }
    void keep(const QByteArray& key, std::shared_ptr<const void> value, Index bytes);

    /// Reads a value that save() wrote to disk. A damaged entry counts as absent, and a failed save is no error.
    template <class T>
    std::optional<T> load(const QByteArray& key) const
    {
        std::optional<T> value;
        readEntry(key, [&](std::string_view bytes) { value = fromBytes<T>(bytes); });
        return value;
    }
    template <class T>
    void save(const QByteArray& key, const T& value) const
    {
        if (!folder_.isEmpty())
            writeEntry(key, toBytes(value));
    }

private:
    struct Entry {
        QByteArray key;
        std::shared_ptr<const void> value;
        Index bytes = 0;
    };
    std::shared_ptr<const void> findInMemory(const QByteArray& key);
    QString entryPath(const QByteArray& key) const;
    void readEntry(const QByteArray& key, const std::function<void(std::string_view)>& decode) const;
    void writeEntry(const QByteArray& key, std::string_view bytes) const;
    void makeRoomOnDisk(qint64 addedBytes) const;

    const Index memoryBytes_;
    const QString folder_;
    std::mutex mutex_;
    std::list<Entry> entries_; ///< The most recently used first.
    QHash<QByteArray, std::list<Entry>::iterator> entryOfKey_;
    Index usedBytes_ = 0;
    mutable std::mutex diskMutex_;
    mutable qint64 freeDiskBytes_ = 0; ///< What may be written before the folder is counted again.
};

} // namespace refrain
