#pragma once

#include <QCoreApplication>
#include <QString>

#include <utility>
#include <vector>

class QFile;

namespace refrain {

/// All text for users goes through Tr::tr, so that a phrase is translated once for the whole program.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(refrain::Tr)
};

/// Throws an Error with this message.
[[noreturn]] void fail(const QString& message);
/// Throws an Error that names the file and the cause.
[[noreturn]] void failOn(const QString& path, const QString& cause);

/// Opens the file, or fails with the cause.
void openForReading(QFile& file, const QString& path);
QByteArray readFile(const QString& path);
/// Returns a file's path, size and times as one value, which changes whenever the file is written.
QByteArray fileStamp(const QString& path);
/// Writes a whole file, or fails and leaves it as it was. An OutputGuard may first rename a file that is in the way.
void writeFile(const QString& path, const QByteArray& bytes);
/// Deletes a stale output, if it exists. An OutputGuard may rename it instead.
void removeFile(const QString& path);
/// Renames a file in one atomic step, which replaces any file at `to`.
void moveFile(const QString& from, const QString& to);

/// Creates a folder with its parents, or fails with the cause.
void makeFolder(const QString& path);

/// Orders names as people count, "song2" before "Song10", the same in every locale.
bool naturallyBefore(const QString& a, const QString& b);

} // namespace refrain
