#pragma once
// From a file to the text of a table, for labels, transcriptions and features alike.

#include <QString>

namespace refrain {

/// Reads a whole table. A file that is too large is an Error.
QByteArray readTableBytes(const QString& path);
/// Decodes text and ends every line with \n. Unless the text has a byte-order mark, it is in the code page `encoding`,
/// or in UTF-8 if that is empty. An Error gives only the cause: the caller adds the file.
QString decodeTableText(const QByteArray& bytes, const QString& encoding = {});

} // namespace refrain
