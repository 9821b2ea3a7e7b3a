#include "core/tables/NumberReader.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace refrain {
namespace {

bool isGroupedBy(QStringView digits, QChar mark)
{
    if (digits.startsWith('-'))
        digits = digits.sliced(1);
    if (digits.size() < 5 || digits.size() % 4 == 0 || digits.front() == '0')
        return false;
    for (qsizetype i = 0; i < digits.size(); ++i)
        if ((digits.size() - i) % 4 == 0 ? digits[i] != mark : !digits[i].isDigit())
            return false;
    return true;
}

/// Reads a number such as -12.5, as nearly all cells hold, many times quicker than Qt does.
std::optional<double> simpleNumber(QStringView cell)
{
    std::array<char, 32> text{};
    if (cell.isEmpty() || cell.size() > std::ssize(text))
        return {};
    const char* const end = std::ranges::transform(cell, text.data(), &QChar::toLatin1).out;
    double value = 0;
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return stop == end && error == std::errc() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

qsizetype lastMarkIn(QStringView cell)
{
    return std::max(cell.lastIndexOf('.'), cell.lastIndexOf(','));
}

} // namespace

NumberReader::NumberReader(const std::vector<SheetRow>& rows, const std::vector<int>& numberColumns)
{
    bool decimalPoint = false, decimalComma = false;
    for (const SheetRow& row : rows) {
        for (const int column : numberColumns) {
            const QString cell = row.cell(column);
            const qsizetype mark = lastMarkIn(cell);
            bool& seen = mark >= 0 && cell[mark] == '.' ? decimalPoint : decimalComma;
            if (mark >= 0 && !seen)
                seen = !isGroupedBy(cell, cell[mark]) && seconds(cell);
        }
    }
    if (decimalPoint != decimalComma)
        thousandsMark_ = decimalPoint ? ',' : '.';
}

std::optional<QString> NumberReader::plainForm(QStringView typed) const
{
    // As typed: full-width digits, no-break spaces, a true minus sign, a unit.
    static const QRegularExpression unit(" ?(s|Hz)$");
    const QString tidied = typed.toString().normalized(QString::NormalizationForm_KC).replace(u'−', '-').remove(unit);
    const QStringView cell = tidied;
    qsizetype decimalMark = lastMarkIn(cell);
    if (decimalMark >= 0 && cell[decimalMark] == thousandsMark_ && isGroupedBy(cell, thousandsMark_))
        decimalMark = -1;
    const QStringView whole = decimalMark < 0 ? cell : cell.first(decimalMark);
    QString plain = whole.toString();
    for (const QChar mark : QStringView(u".,'’ ")) {
        if (!whole.contains(mark))
            continue;
        if (!isGroupedBy(whole, mark) || (decimalMark >= 0 && cell[decimalMark] == mark))
            return {};
        plain.remove(mark);
    }
    return decimalMark < 0 ? plain : plain + '.' + cell.sliced(decimalMark + 1).toString();
}

std::optional<double> NumberReader::number(QStringView cell) const
{
    if (const std::optional<double> value = thousandsMark_ == '.' ? std::nullopt : simpleNumber(cell))
        return value;
    bool valid = false;
    double value = thousandsMark_ == '.' ? 0 : cell.toDouble(&valid);
    if (!valid && !cell.isEmpty())
        value = plainForm(cell).value_or(QString()).toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> NumberReader::seconds(QStringView cell) const
{
    if (!cell.contains(':'))
        return number(cell);
    static const QRegularExpression clock(R"(^(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]?\d(?:[.,]\d+)?)$)");
    const QRegularExpressionMatch found = clock.match(cell.toString());
    if (!found.hasMatch())
        return {};
    return (found.captured(1).toDouble() * 60 + found.captured(2).toDouble()) * 60 +
           found.captured(3).replace(',', '.').toDouble();
}

QString NumberReader::withDecimalPoint(const QString& cell) const
{
    return thousandsMark_ == '.' && cell.contains(',') && number(cell) ? plainForm(cell).value_or(cell) : cell;
}

} // namespace refrain
