#pragma once

#include "core/tables/Sheet.h"

namespace refrain {

/// Reads the numbers of one table, with a decimal point or comma and perhaps with grouped thousands.
/// Whether "1,250" is above a thousand depends on the table's other numbers.
class NumberReader {
public:
    /// Takes every lone point or comma for a decimal mark.
    NumberReader() = default;
    NumberReader(const std::vector<SheetRow>& rows, const std::vector<int>& numberColumns);

    /// Returns the finite number in a cell, if it holds one.
    std::optional<double> number(QStringView cell) const;
    /// Reads a time, given as a number or as [hours:]minutes:seconds.
    std::optional<double> seconds(QStringView cell) const;
    /// Replaces the decimal comma of a number by a point. Any other cell is returned as it is.
    QString withDecimalPoint(const QString& cell) const;

private:
    std::optional<QString> plainForm(QStringView typed) const;

    QChar thousandsMark_; ///< Null unless the table shows that the other mark is its decimal one.
};

} // namespace refrain
