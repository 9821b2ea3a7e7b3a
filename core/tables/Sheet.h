#pragma once
// Text as rows of cells, the way programs and spreadsheets save tables.

#include <QStringList>

#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace refrain {

/// In the order in which they are tried: the earlier ones seldom occur inside a cell.
constexpr std::array<char16_t, 4> cellSeparators{u'\t', u';', u'|', u','};
/// How many rows of titles and notes may stand above a table.
constexpr qsizetype titleRowLimit = 50;

struct SheetRow {
    int line = 0;
    QStringList cells; ///< Unquoted and trimmed, without the empty ones at the end.

    /// Empty for a column that is missing (-1) or beyond a short row.
    QString cell(int column) const { return cells.value(column); }
};

/// The first `rowLimit` rows that are not empty, or all. Lines end in \n.
std::vector<SheetRow> splitRows(QStringView text, QChar separator, qsizetype rowLimit = -1);
/// Hands over each row that is not empty, for tables too wide to hold as text.
void visitRows(QStringView text, QChar separator, const std::function<void(const SheetRow&)>& visit);

class Header {
public:
    explicit Header(const QStringList& headings);

    int size() const { return static_cast<int>(headings_.size()); }
    QString heading(int column) const { return headings_.value(column); }
    /// The heading's letters and digits in lower case: "Begin Time (s)" is "begintimes".
    QString key(int column) const { return keys_.value(column); }
    /// The column of the first of these keys that is present, or -1.
    int find(std::initializer_list<const char*> keys) const;
    bool has(const char* key) const { return find({key}) >= 0; }

private:
    QStringList headings_;
    QStringList keys_;
};

struct Sheet {
    Header header;
    std::vector<SheetRow> rows; ///< With escaped formulas undone.
    QChar separator;
};

/// The table under the first row that `isHeader`, with whichever separator makes it one.
std::optional<Sheet> findSheet(QStringView text, const std::function<bool(const Header&)>& isHeader);

} // namespace refrain
