#pragma once
// From a file to the text of a table, for labels, transcriptions and features alike.

#include <QString>

namespace refrain {

/// Refuses a file that is too large.
QByteArray readTableBytes(const QString& path);
/// With \n at the ends of lines. Its Errors give the cause, to which the caller adds the file.
QString decodeTableText(const QByteArray& bytes);

} // namespace refrain
