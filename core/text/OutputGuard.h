#pragma once
// Output never destroys what a person wrote or another command made.
//
// Write every output with writeFile() and delete a stale one with removeFile(), both in Text.h. That is all that a
// command has to do: refrain-cli puts an OutputGuard on --out and on each Option::Output. In the window, a file dialog
// asks before it replaces one file, and code that writes into a folder holds an OutputGuard while it does.

#include <QSet>
#include <QStringList>

#include <mutex>

namespace refrain {

/// Protects a file, or every file below a folder, from writeFile() and removeFile() on any thread while it exists.
///
/// A file is replaced only if it is exactly as the same maker left it. Any other is first renamed, units.csv to
/// units-kept-1.csv. What each maker wrote is listed by checksum in a hidden file in the folder, or beside the file.
class OutputGuard {
public:
    static constexpr auto listName = ".refrain-written";

    /// `maker` is the name of the command, or of the command that does the same as the window.
    OutputGuard(const QString& path, QString maker);
    ~OutputGuard();
    Q_DISABLE_COPY_MOVE(OutputGuard)

    /// Prepares for `path` to be replaced by content with this checksum, or to be deleted if there is none. It is for
    /// code that moves files into place itself.
    void prepare(const QString& path, const QByteArray& checksum = {});
    /// Renames the file to a free name with "-kept-" in it, whoever wrote it.
    void keep(const QString& path);
    /// Returns a message for the user about each file that was renamed since the last call.
    QStringList takeNotes();

    /// Calls prepare() on the newest guard that covers `path`, if any does. `content` is null for a deletion.
    static void beforeChange(const QString& path, const QByteArray* content);
    /// Returns the checksum of a file's content, for prepare().
    static QByteArray checksumOfFile(const QString& path);

private:
    QString listPath(const QString& file) const;
    QByteArray lineFor(const QString& file, const QByteArray& checksum) const;
    bool isListed(const QString& file, const QByteArray& checksum);

    const QString path_;
    const QString maker_;
    std::recursive_mutex mutex_;
    QSet<QByteArray> lines_;
    qint64 bytesRead_ = 0;
    QStringList notes_;
};

} // namespace refrain
