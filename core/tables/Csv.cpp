#include "core/tables/Csv.h"

#include <QRegularExpression>

#include <algorithm>

#include <charconv>

namespace refrain {
namespace {

/// Leading apostrophes are looked through, so that text which already looks escaped survives the round trip too.
bool looksLikeFormula(QStringView text)
{
    while (!text.isEmpty() && (text.front() == '\'' || text.front().isSpace()))
        text = text.sliced(1);
    if (text.size() < 2 || !QStringView(u"=+-@").contains(text.front()))
        return false;
    // A number, or one of Raven's contours.
    static const QRegularExpression numbers(R"(\A(?:[-+]?\d*\.?\d++(?:[eE][-+]?\d++)?(?:; ?|\z))++\z)");
    return !numbers.match(text.toString()).hasMatch();
}

QString inQuotes(QString text)
{
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

QString csvCell(const QString& text)
{
    // Semicolons and tabs separate cells in some locales, where the rest of the text would start a cell of its own.
    const bool plain = std::ranges::none_of(text, [](QChar c) { return QStringView(u",;\t\"\n\r").contains(c); });
    return plain ? escapeFormula(text) : inQuotes(escapeFormula(text));
}

QString csvLine(const QStringList& texts)
{
    QStringList cells;
    for (const QString& text : texts)
        cells << csvCell(text);
    return cells.join(',') + '\n';
}

QString csvNumber(double value, int decimals)
{
    QByteArray text;
    appendCsvNumber(text, value, decimals);
    return QString::fromLatin1(text);
}

void appendCsvNumber(QByteArray& row, double value, int decimals)
{
    char digits[400]; // Several times quicker than QString::number, and room for any double.
    QByteArrayView text(digits, std::to_chars(digits, std::end(digits), value, std::chars_format::fixed, decimals).ptr);
    while (decimals > 0 && text.endsWith('0'))
        text.chop(1);
    if (text.endsWith('.'))
        text.chop(1);
    row += text == "-0" ? QByteArrayView("0") : text;
}

QString tabSeparatedCell(QString text)
{
    text.replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
    return QStringView(text).trimmed().startsWith('"') ? inQuotes(text) : text;
}

QString escapeFormula(const QString& text)
{
    return looksLikeFormula(text) ? '\'' + text : text;
}

QString unescapeFormula(const QString& cell)
{
    return cell.startsWith('\'') && looksLikeFormula(cell) ? cell.sliced(1) : cell;
}

} // namespace refrain
