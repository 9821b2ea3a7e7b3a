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

    /// Nothing unless the cell is a finite number.
    std::optional<double> number(QStringView cell) const;
    /// A number, or [hours:]minutes:seconds.
    std::optional<double> seconds(QStringView cell) const;
    /// The cell with a decimal point if it is a number with a decimal comma, else as it is.
    QString withDecimalPoint(const QString& cell) const;

private:
    std::optional<QString> plainForm(QStringView typed) const;

    QChar thousandsMark_; ///< Null unless the table shows that the other mark is its decimal one.
};

} // namespace refrain
