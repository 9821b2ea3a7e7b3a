#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <QFile>

namespace refrain {

/// Reads a table that Refrain wrote, row by row, in constant memory and without a limit on its size.
class TableStream {
public:
    /// A table without one of these columns is an Error.
    TableStream(const QString& path, const QByteArrayList& columns, Task task);

    /// Moves to the next row, if there is one.
    bool next();
    /// Where the row begins in the file.
    qint64 position() const { return bufferStart_ + rowStart_; }
    /// The next row is the one that begins there.
    void seek(qint64 position);

    // By the place of a column among those asked for.
    QByteArrayView raw(Index column) const { return cells_[places_[column]]; }
    QString text(Index column) const;
    double number(Index column) const;

    [[noreturn]] void refuse(Index column) const;

private:
    bool splitRow();

    QFile file_;
    Task task_;
    QByteArrayList columns_;
    std::vector<Index> places_;
    Index width_ = 0;
    QByteArray buffer_;
    qint64 bufferStart_ = 0;
    qsizetype rowStart_ = 0;
    qsizetype rowEnd_ = 0;
    std::vector<QByteArrayView> cells_;
};

} // namespace refrain
