#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"
#include "core/tables/NumberReader.h"

#include <QFile>

namespace refrain {

/// Reads a table of results row by row, in constant memory and without a limit on its size. A spreadsheet, R or
/// pandas may have saved it again: its first rows tell the separator, the columns and the form of the numbers.
class TableStream {
public:
    /// A table without one of these columns is an Error.
    TableStream(const QString& path, const QStringList& columns, Task task);

    /// Moves to the next row that is not empty, if there is one.
    bool next();
    /// Where the row begins in the file.
    qint64 position() const { return bufferStart_ + rowStart_; }
    /// The next row is the one that begins there.
    void seek(qint64 position);
    /// As a spreadsheet counts, from the start or the last seek.
    qint64 rowNumber() const { return rowNumber_; }

    // By the place of a column among those asked for.
    QByteArrayView raw(Index column) const { return cells_[places_[column]]; }
    QString text(Index column) const;
    double number(Index column) const;

    /// `advice` is a sentence on what to write instead.
    [[noreturn]] void refuse(Index column, const QString& advice) const;

private:
    void readHeader();
    bool nextOfAnyRows();
    bool splitRow();

    QFile file_;
    Task task_;
    QStringList columns_;
    std::vector<Index> places_;
    Index width_ = 0;
    QByteArray firstHeading_; ///< As in the file. It comes again where tables were joined.
    char separator_ = ',';
    NumberReader numbers_;
    QByteArray buffer_;
    qint64 bufferStart_ = 0;
    qsizetype rowStart_ = 0;
    qsizetype rowEnd_ = 0;
    qint64 rowNumber_ = 0;
    std::vector<QByteArrayView> cells_;
};

} // namespace refrain
