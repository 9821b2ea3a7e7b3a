#pragma once
// Text as rows of cells, the way programs and spreadsheets save tables.

#include <QStringList>

#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace refrain {

/// The separators to try, in order. The earlier ones seldom occur inside a cell.
constexpr std::array<char16_t, 4> cellSeparators{u'\t', u';', u'|', u','};
/// How many rows of titles and notes may stand above a table.
constexpr qsizetype titleRowLimit = 50;

struct SheetRow {
    int line = 0;
    QStringList cells; ///< Unquoted and trimmed, without the empty ones at the end.

    /// Returns a cell, which is empty for a column that is missing (-1) or beyond a short row.
    QString cell(int column) const { return cells.value(column); }
};

/// Returns the first `rowLimit` rows that are not empty, or all of them. Lines must end in \n.
std::vector<SheetRow> splitRows(QStringView text, QChar separator, qsizetype rowLimit = -1);
/// Calls `visit` with each row that is not empty, for tables too wide to hold as text.
void visitRows(QStringView text, QChar separator, const std::function<void(const SheetRow&)>& visit);

/// The row of column names, which can be searched whatever their case and punctuation.
class Header {
public:
    explicit Header(const QStringList& headings);

    int size() const { return static_cast<int>(headings_.size()); }
    QString heading(int column) const { return headings_.value(column); }
    /// Returns the heading's letters and digits in lower case: "Begin Time (s)" is "begintimes".
    QString key(int column) const { return keys_.value(column); }
    /// Returns the column of the first of these keys that is present, or -1.
    int find(std::initializer_list<const char*> keys) const;
    bool has(const char* key) const { return find({key}) >= 0; }
    bool operator==(const Header&) const = default;

private:
    QStringList headings_;
    QStringList keys_;
};

struct Sheet {
    Header header;
    std::vector<SheetRow> rows; ///< With escaped formulas undone.
    QChar separator;
};

/// Returns the table under the first row that `isHeader` accepts, with any of the separators.
std::optional<Sheet> findSheet(QStringView text, const std::function<bool(const Header&)>& isHeader);

} // namespace refrain
