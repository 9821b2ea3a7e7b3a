#pragma once
// Cells of the tables that Refrain writes.

#include <QStringList>

namespace refrain {

/// Text as a CSV cell, quoted where needed. What a spreadsheet would run as a formula gets an apostrophe in front,
/// which our readers take off. A number and a lone =, +, - or @ stay as they are.
QString csvCell(const QString& text);
/// Each text through csvCell, with commas between and a line break after.
QString csvLine(const QStringList& texts);
/// A number with a decimal point in any locale, no exponent and no trailing zeros.
QString csvNumber(double value, int decimals = 9);
void appendCsvNumber(QByteArray& row, double value, int decimals);

/// Text on one line, for Raven and Audacity, which know no quoting of tabs and line breaks.
QString tabSeparatedCell(QString text);
QString escapeFormula(const QString& text);
QString unescapeFormula(const QString& cell);

} // namespace refrain
