#pragma once

#include "core/base/Archive.h"

#include <QHash>
#include <QString>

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
    /// $REFRAIN_CACHE_DIR, or the user's cache folder.
    static QString standardFolder();
    /// Changes when the file does.
    static QByteArray fileKey(const QString& path);

    /// In memory only. Null where absent.
    template <class T>
    std::shared_ptr<const T> find(const QByteArray& key)
    {
        return std::static_pointer_cast<const T>(findInMemory(key));
    }
    void keep(const QByteArray& key, std::shared_ptr<const void> value, Index bytes);

    /// On disk. An entry that is damaged counts as absent, and a folder that cannot be written is no error.
    template <class T>
    std::optional<T> load(const QByteArray& key) const
    {
        const std::optional<QByteArray> bytes = readEntry(key);
        return bytes ? std::optional(fromBytes<T>({bytes->constData(), static_cast<std::size_t>(bytes->size())}))
                     : std::nullopt;
    }
    template <class T>
    void save(const QByteArray& key, const T& value) const
    {
        if (!folder_.isEmpty())
            writeEntry(key, QByteArray::fromStdString(toBytes(value)));
    }

private:
    struct Entry {
        QByteArray key;
        std::shared_ptr<const void> value;
        Index bytes = 0;
    };
    std::shared_ptr<const void> findInMemory(const QByteArray& key);
    QString entryPath(const QByteArray& key) const;
    std::optional<QByteArray> readEntry(const QByteArray& key) const;
    void writeEntry(const QByteArray& key, const QByteArray& bytes) const;

    const Index memoryBytes_;
    const QString folder_;
    std::mutex mutex_;
    std::list<Entry> entries_; ///< The most recently used first.
    QHash<QByteArray, std::list<Entry>::iterator> places_;
    Index usedBytes_ = 0;
};

} // namespace refrain
