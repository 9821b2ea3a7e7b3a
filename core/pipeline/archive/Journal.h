#pragma once
// The record of finished work that lets a run go on after a kill. Each run appends to a pair of files of its own, so
// runs never write to the same file. Everything has a checksum, and what was cut short or damaged counts as not done.

#include <QFile>

#include <functional>
#include <mutex>
#include <optional>
#include <vector>

namespace refrain {

/// A run of bytes in a file.
struct Piece {
    qint64 offset = 0;
    qint64 size = 0;
    quint64 checksum = 0;
    QString file; ///< Not stored: it follows from where the entry was found.

    void serialise(auto& a) { a(offset, size, checksum); }
};

/// One step of the work on a recording. Two runs that take the same step write the same rows.
struct JournalEntry {
    enum State : std::uint8_t { Unfinished, Finished, Failed };
    QString path;
    quint64 stamp = 0; ///< A hash of the audio file's path, size and times. While it holds, the file need not be read.
    quint64 sound = 0; ///< The soundChecksum(), by which the recording is known when the stamp has changed.
    qint64 step = 0;
    State state = Unfinished;
    QString message;         ///< The warning or the failure.
    std::vector<Piece> rows; ///< For each of the labeller's tables.
    Piece bookmark;
    /// Its row of recordings.csv, once finished. People edit that table, which must not cost them the other results.
    QByteArray listing;

    void serialise(auto& a) { a(path, stamp, sound, step, state, message, rows, bookmark, listing); }
    /// Returns the entry behind its length and checksum, ready to be appended to a file.
    QByteArray record() const;
};

/// Visits a file's entries, up to the first that is incomplete.
void readEntries(const QString& path, const std::function<void(JournalEntry)>& visit);

/// Reads pieces. It keeps the last file open, as the next piece is usually there too. One thread at a time.
class PieceReader {
public:
    /// Returns the piece's bytes, unless they are gone or have changed.
    std::optional<QByteArray> read(const Piece& piece);

private:
    QFile file_;
};

/// Appends entries to `stem`.log and their bytes to `stem`.rows, both made at the first entry. Safe on any thread.
class Journal {
public:
    static constexpr auto entriesExtension = ".log", rowsExtension = ".rows";

    explicit Journal(const QString& stem) : entries_(stem + entriesExtension), rows_(stem + rowsExtension) {}

    /// Returns the entry with its pieces filled in.
    JournalEntry append(JournalEntry entry, const QByteArrayList& rows, const QByteArray& bookmark);
    /// Throws the Error of an earlier append, if there was one. It concerns the disk, not a recording.
    void requireIntact();

private:
    void put(QFile& file, const QByteArray& bytes);

    std::mutex mutex_;
    QFile entries_;
    QFile rows_;
    QString failure_;
};

} // namespace refrain
