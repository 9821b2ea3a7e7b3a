#include "core/tables/Sheet.h"

#include "core/tables/Csv.h"
#include "core/tables/RowScanner.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

constexpr qsizetype mostRows = 2'000'000, mostColumns = 2'000, mostCells = 40'000'000;

class SheetScanner {
public:
    SheetScanner(QStringView text, QChar separator)
        : scanner_({text.utf16(), static_cast<std::size_t>(text.size())}, separator.unicode())
    {
    }

    bool atEnd() const { return scanner_.atEnd(); }

    /// Returns the next row. One that is wider than `widest` is cut to one cell more than that.
    SheetRow nextRow(qsizetype widest)
    {
        SheetRow row{line_++};
        qsizetype emptyCells = 0;
        scanner_.scanRow([&](const RawCell<char16_t>& raw) {
            const QStringView text(raw.text.data(), std::ssize(raw.text));
            if (raw.quoted)
                line_ += static_cast<int>(text.count('\n'));
            if (QString cell = text.isEmpty() ? QString() : unquoted(text.toString(), raw.quoted); cell.isEmpty()) {
                ++emptyCells;
            } else if (row.cells.size() <= widest) {
                row.cells.resize(std::min(row.cells.size() + std::exchange(emptyCells, 0), widest));
                row.cells << std::move(cell);
            }
        });
        return row;
    }

private:
    RowScanner<char16_t> scanner_;
    int line_ = 1;
};

} // namespace

std::vector<SheetRow> splitRows(QStringView text, QChar separator, qsizetype rowLimit)
{
    std::vector<SheetRow> rows;
    qsizetype columns = 0;
    for (SheetScanner scanner(text, separator); !scanner.atEnd() && std::ssize(rows) != rowLimit;) {
        SheetRow row = scanner.nextRow(mostColumns);
        columns = std::max(columns, row.cells.size());
        if (!row.cells.isEmpty())
            rows.push_back(std::move(row));
        const qsizetype count = std::ssize(rows);
        if (rowLimit < 0 && (count > mostRows || columns > mostColumns || count * columns > mostCells))
            fail(Tr::tr("is too large: a table may have %L1 rows, %L2 columns and %L3 cells")
                     .arg(mostRows)
                     .arg(mostColumns)
                     .arg(mostCells));
    }
    return rows;
}

void visitRows(QStringView text, QChar separator, const std::function<void(const SheetRow&)>& visit)
{
    constexpr qsizetype widest = 5'000'000;
    for (SheetScanner scanner(text, separator); !scanner.atEnd();) {
        const SheetRow row = scanner.nextRow(widest);
        if (row.cells.size() > widest)
            fail(Tr::tr("is too large: a row may have %L1 cells").arg(widest));
        if (!row.cells.isEmpty())
            visit(row);
    }
}

Header::Header(const QStringList& headings)
{
    for (const QString& heading : headings) {
        headings_ << unescapeFormula(heading);
        keys_ << heading.toLower().removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    }
}

int Header::find(std::initializer_list<const char*> keys) const
{
    for (const char* key : keys)
        if (const qsizetype column = keys_.indexOf(QLatin1String(key)); column >= 0)
            return static_cast<int>(column);
    return -1;
}

std::optional<Sheet> findSheet(QStringView text, const std::function<bool(const Header&)>& isHeader)
{
    std::optional<SheetRow> header;
    QChar separator;
    // The highest one, since a quoted cell below it may hold what looks like a header under another separator.
    for (const QChar tried : cellSeparators) {
        const std::vector<SheetRow> top = splitRows(text, tried, titleRowLimit + 1);
        const auto found = std::ranges::find_if(top, [&](const SheetRow& row) { return isHeader(Header(row.cells)); });
        if (found != top.end() && (!header || found->line < header->line)) {
            header = *found;
            separator = tried;
        }
    }
    if (!header)
        return {};
    Sheet sheet{Header(header->cells), splitRows(text, separator), separator};
    // The header may come again where tables were joined.
    std::erase_if(sheet.rows,
                  [&](const SheetRow& row) { return row.line < header->line || row.cells == header->cells; });
    for (SheetRow& row : sheet.rows)
        for (QString& cell : row.cells)
            cell = unescapeFormula(cell);
    return sheet;
}

} // namespace refrain
