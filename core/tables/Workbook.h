#pragma once
// Reads the cells of an Excel workbook (.xlsx).

#include <QString>

#include <vector>

namespace refrain {

struct Worksheet {
    QString name;
    /// The cells as tab-separated text, with a line for each row. A formula gives its stored result, a date is in
    /// ISO 8601, and a time is hours:minutes:seconds.
    QString text;
};

/// Whether the bytes are a zip archive, as a workbook is.
bool isWorkbook(const QByteArray& bytes);
/// Returns the sheets that are not empty, in order. An Error gives only the cause: the caller adds the file.
std::vector<Worksheet> readWorkbook(const QByteArray& bytes);

} // namespace refrain
