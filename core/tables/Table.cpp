#include "core/tables/Table.h"

#include "core/tables/Csv.h"

#include <bit>
#include <charconv>
#include <cstring>
#include <limits>
#include <stdexcept>
#include <utility>

namespace refrain {

Cell::Cell(const QString& text) : csv_(csvCell(text).toStdString()) {}

Cell::Cell(std::optional<double> number, int decimals) : csv_(number ? decimalDigits(*number, decimals) : "") {}

Cell Cell::exact(float number)
{
    constexpr int precision = std::numeric_limits<float>::max_digits10;
    char digits[32];
    Cell cell;
    cell.csv_.assign(digits,
                     std::to_chars(digits, std::end(digits), number, std::chars_format::general, precision).ptr);
    return cell;
}

char* Table::room(std::size_t bytes)
{
    if (row_.size() < rowBytes_ + bytes)
        row_.resize(2 * (rowBytes_ + bytes));
    return row_.data() + rowBytes_;
}

Table& Table::add(const Cell& cell)
{
    const std::size_t bytes = cell.csv().size() + 1;
    char* const start = room(bytes);
    std::memcpy(start, cell.csv().c_str(), bytes);
    start[bytes - 1] = ',';
    rowBytes_ += bytes;
    ++rowCells_;
    return *this;
}

Table& Table::addCells(std::span<const Cell> cells)
{
    for (const Cell& cell : cells)
        add(cell);
    return *this;
}

Table& Table::addNumbers(std::span<const float> numbers, int decimals)
{
    constexpr std::uint32_t hashFactor = 0x9e3779b9;
    constexpr std::size_t widest = sizeof(Digits::text);
    recent_.resize(256);
    Digits* const recent = recent_.data();
    char* end = room(numbers.size() * widest);
    for (const float number : numbers) {
        Digits& digits = recent[std::bit_cast<std::uint32_t>(number) * hashFactor >> 24];
        if (digits.decimals != decimals || digits.number != number) {
            const std::string text = decimalDigits(number, decimals) + ',';
            if (text.size() > widest) {
                rowBytes_ = end - row_.data();
                end = std::ranges::copy(text, room(text.size() + numbers.size() * widest)).out;
                continue;
            }
            digits = {number, static_cast<short>(decimals), static_cast<short>(text.size())};
            std::ranges::copy(text, digits.text.data());
        }
        std::memcpy(end, &digits.text, widest);
        end += digits.size;
    }
    rowBytes_ = end - row_.data();
    rowCells_ += std::ssize(numbers);
    return *this;
}

void Table::endRow()
{
    const auto bytes = static_cast<qsizetype>(std::exchange(rowBytes_, 0));
    if (std::exchange(rowCells_, 0) != columns_.size() || bytes == 0)
        throw std::logic_error("A row does not have one cell for each of " + header().toStdString());
    row_[bytes - 1] = '\n';
    if (rows_.isEmpty())
        rows_.reserve(bytes * expectedRows_ * 3 / 2);
    rows_.append(row_.data(), bytes);
}

void Table::addRows(const Table& other)
{
    if (other.columns_ != columns_)
        throw std::logic_error("Tables with different columns cannot be joined.");
    rows_ += other.rows_;
}

QByteArray Table::header() const
{
    QByteArrayList names;
    for (const QString& column : columns_)
        names << csvCell(column).toUtf8();
    return names.join(',') + '\n';
}

QByteArray Table::takeRows()
{
    return std::exchange(rows_, {});
}

QStringList numberedColumns(const QString& prefix, qsizetype count)
{
    QStringList names;
    for (qsizetype i = 0; i < count; ++i)
        names << prefix + QString::number(i);
    return names;
}

} // namespace refrain
