#pragma once
// From a file to the text of a table, for labels, transcriptions and features alike.

#include <QString>

namespace refrain {

/// Reads a whole table. A file that is too large is an Error.
QByteArray readTableBytes(const QString& path);
/// Decodes UTF-8 or UTF-16 and ends every line with \n. An Error gives only the cause: the caller adds the file.
QString decodeTableText(const QByteArray& bytes);

} // namespace refrain
