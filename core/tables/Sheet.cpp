#include "core/tables/Sheet.h"

#include "core/tables/Csv.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

constexpr qsizetype mostRows = 2'000'000, mostColumns = 2'000, mostCells = 40'000'000;

class CellScanner {
public:
    CellScanner(QStringView text, QChar separator) : text_(text), separator_(separator) {}

    bool atEnd() const { return at_ >= text_.size(); }

    /// Keeps one cell more than `widest`, if there are more.
    SheetRow nextRow(qsizetype widest)
    {
        SheetRow row{line_};
        qsizetype emptyCells = 0;
        for (bool more = true; more; ++at_) {
            if (QString cell = nextCell(); cell.isEmpty()) {
                ++emptyCells;
            } else if (row.cells.size() <= widest) {
                row.cells.resize(std::min(row.cells.size() + std::exchange(emptyCells, 0), widest));
                row.cells << std::move(cell);
            }
            more = !atEnd() && text_[at_] == separator_;
        }
        ++line_;
        return row;
    }

private:
    bool endsCell(qsizetype at) const { return at >= text_.size() || text_[at] == separator_ || text_[at] == '\n'; }

    qsizetype afterSpaces(qsizetype at) const
    {
        while (at < text_.size() && text_[at] == ' ')
            ++at;
        return at;
    }

    QString nextCell()
    {
        at_ = afterSpaces(at_);
        if (std::optional<QString> quoted = nextQuotedCell())
            return *quoted;
        const qsizetype start = at_;
        while (!endsCell(at_))
            ++at_;
        return text_.sliced(start, at_ - start).trimmed().toString();
    }

    /// Raven and Audacity do not quote, so a quotation mark that does not enclose one whole cell is ordinary text.
    std::optional<QString> nextQuotedCell()
    {
        if (atEnd() || text_[at_] != '"')
            return {};
        qsizetype closing = text_.indexOf('"', at_ + 1);
        while (closing >= 0 && text_.sliced(closing).startsWith(u"\"\""))
            closing = text_.indexOf('"', closing + 2);
        if (closing < 0 || !endsCell(afterSpaces(closing + 1)))
            return {};
        const QStringView inside = text_.sliced(at_ + 1, closing - at_ - 1);
        if (separator_ == '\t' && inside.contains('\t') && inside.contains('\n'))
            return {};
        line_ += static_cast<int>(inside.count('\n'));
        at_ = afterSpaces(closing + 1);
        return inside.trimmed().toString().replace("\"\"", "\"");
    }

    QStringView text_;
    QChar separator_;
    qsizetype at_ = 0;
    int line_ = 1;
};

} // namespace

std::vector<SheetRow> splitRows(QStringView text, QChar separator, qsizetype rowLimit)
{
    std::vector<SheetRow> rows;
    qsizetype columns = 0;
    for (CellScanner scanner(text, separator); !scanner.atEnd() && std::ssize(rows) != rowLimit;) {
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
    for (CellScanner scanner(text, separator); !scanner.atEnd();) {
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
