#include "core/pipeline/archive/Journal.h"

#include "core/base/Checksum.h"
#include "core/base/Serialise.h"
#include "core/pipeline/results/Staging.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

struct RecordHead {
    qint64 size = 0;
    quint64 checksum = 0;

    void serialise(auto& a) { a(size, checksum); }
};

} // namespace

QByteArray JournalEntry::record() const
{
    const std::string body = toBytes(*this);
    return QByteArray::fromStdString(toBytes(RecordHead{std::ssize(body), checksumOf(body)}) + body);
}

void readEntries(const QString& path, const std::function<void(JournalEntry)>& visit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return;
    constexpr qint64 headSize = sizeof(RecordHead);
    for (const qint64 end = file.size(); file.pos() + headSize <= end;) {
        const auto head = fromBytes<RecordHead>(file.read(headSize).toStdString());
        if (head.size <= 0 || head.size > end - file.pos())
            return;
        const QByteArray body = file.read(head.size);
        if (checksumOf(body) != head.checksum)
            return;
        visit(fromBytes<JournalEntry>(body.toStdString()));
    }
}

std::optional<QByteArray> PieceReader::read(const Piece& piece)
{
    if (piece.size == 0)
        return QByteArray();
    if (file_.fileName() != piece.file) {
        file_.close();
        file_.setFileName(piece.file);
        file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    }
    if (!file_.isOpen() || !file_.seek(piece.offset))
        return std::nullopt;
    const QByteArray bytes = file_.read(piece.size);
    return checksumOf(bytes) == piece.checksum ? std::optional(bytes) : std::nullopt;
}

JournalEntry Journal::append(JournalEntry entry, const QByteArrayList& rows, const QByteArray& bookmark)
{
    const std::scoped_lock lock(mutex_);
    const auto store = [this](const QByteArray& bytes) {
        put(rows_, bytes);
        return Piece{rows_.pos() - bytes.size(), bytes.size(), checksumOf(bytes), rows_.fileName()};
    };
    entry.rows.clear();
    for (const QByteArray& table : rows)
        entry.rows.push_back(store(table));
    entry.bookmark = store(bookmark);
    put(entries_, entry.record());
    return entry;
}

void Journal::requireIntact()
{
    const std::scoped_lock lock(mutex_);
    if (!failure_.isEmpty())
        fail(failure_);
}

void Journal::put(QFile& file, const QByteArray& bytes)
{
    if (!file.isOpen()) // A run that left the folder empty has removed it.
        QDir().mkpath(QFileInfo(file).path());
    // Unbuffered, so that a kill loses nothing that was appended.
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered;
    bool written = failure_.isEmpty() && (file.isOpen() || file.open(mode));
    // A disk that fills up first takes a part, and gives its reason at the next write.
    for (qint64 done = 0, count = 0; written && done < bytes.size(); done += count) {
        count = file.write(bytes.constData() + done, bytes.size() - done);
        written = count > 0;
    }
    if (written)
        return;
    if (failure_.isEmpty())
        failure_ = writeFailure(file);
    fail(failure_);
}

} // namespace refrain
