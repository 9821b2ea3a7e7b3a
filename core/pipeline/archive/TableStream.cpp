#include "core/pipeline/archive/TableStream.h"

#include "core/labels/Csv.h"
#include "core/text/Text.h"

#include <charconv>
#include <cmath>

namespace refrain {

TableStream::TableStream(const QString& path, const QByteArrayList& columns, Task task)
    : task_(std::move(task)), columns_(columns)
{
    openForReading(file_, path);
    seek(file_.peek(3) == "\xEF\xBB\xBF" ? 3 : 0);
    next();
    width_ = std::ssize(cells_);
    for (const QByteArray& column : columns) {
        places_.push_back(std::ranges::find(cells_, QByteArrayView(column)) - cells_.begin());
        if (places_.back() == width_)
            failOn(path, Tr::tr("has no column “%1”, so it is not as Refrain wrote it").arg(column));
    }
}

void TableStream::seek(qint64 position)
{
    file_.seek(bufferStart_ = position);
    buffer_.clear();
    rowStart_ = rowEnd_ = 0;
}

bool TableStream::next()
{
    constexpr qint64 blockBytes = 1 << 20;
    do {
        rowStart_ = rowEnd_;
        while (!splitRow()) {
            buffer_.remove(0, rowStart_);
            bufferStart_ += std::exchange(rowStart_, 0);
            task_.progress(static_cast<double>(bufferStart_) / static_cast<double>(file_.size() + 1));
            if (buffer_.size() > blockBytes || (file_.atEnd() && buffer_.endsWith('\n')))
                failOn(file_.fileName(), Tr::tr("has a row that never ends, so it is not as Refrain wrote it"));
            if (file_.atEnd() && buffer_.isEmpty())
                return false;
            const QByteArray block = file_.read(blockBytes);
            if (file_.error() != QFile::NoError)
                failOn(file_.fileName(), Tr::tr("cannot be read (%1)").arg(file_.errorString()));
            buffer_ += block.isEmpty() ? "\n" : block;
        }
    } while (cells_.size() == 1 && cells_.front().isEmpty());
    if (std::ssize(cells_) < width_)
        failOn(file_.fileName(), Tr::tr("has a row that is cut short, so it is not as Refrain wrote it"));
    return true;
}

/// Fails where the buffer ends before the row does.
bool TableStream::splitRow()
{
    cells_.clear();
    const char* const end = buffer_.constEnd();
    const char* cell = buffer_.constBegin() + rowStart_;
    bool quoted = false;
    for (const char* at = cell; at != end; ++at) {
        if (*at > ',') // As most are, and none that matter here.
            continue;
        quoted ^= *at == '"';
        if (quoted || (*at != ',' && *at != '\n'))
            continue;
        cells_.emplace_back(cell, at > cell && at[-1] == '\r' ? at - 1 : at);
        cell = at + 1;
        if (*at == '\n') {
            rowEnd_ = cell - buffer_.constBegin();
            return true;
        }
    }
    return false;
}

QString TableStream::text(Index column) const
{
    const QString cell = QString::fromUtf8(raw(column));
    return unescapeFormula(cell.startsWith('"') ? cell.mid(1, cell.size() - 2).replace("\"\"", "\"") : cell);
}

double TableStream::number(Index column) const
{
    const QByteArrayView cell = raw(column);
    double value = 0;
    const auto [end, error] = std::from_chars(cell.begin(), cell.end(), value);
    if (error != std::errc() || end != cell.end() || !std::isfinite(value))
        refuse(column);
    return value;
}

void TableStream::refuse(Index column) const
{
    failOn(file_.fileName(), Tr::tr("has “%1” in the column %2, so it is not as Refrain wrote it")
                                 .arg(text(column).left(200), columns_[column]));
}

} // namespace refrain
