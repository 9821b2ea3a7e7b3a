#pragma once
// The one writer of CSV.
//
//     Table table({"file", "onset_s", "count", "score"});
//     table.addRow({path, Cell(onsetS, 6), count, Cell(optionalScore, 4)});
//     writeFile(out, table.csv());
//
// A row can also be built in pieces, with add() and addNumbers(), and closed with endRow(). To stream a large table,
// write header() once and takeRows() as often as you like.

#include <QStringList>

#include <array>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace refrain {

/// One cell of a Table, already encoded. A cell that many rows share, such as a path, is best made once.
class Cell {
public:
    /// An empty cell.
    Cell() = default;
    /// Text. It is quoted where needed, and escaped if a spreadsheet would run it as a formula.
    Cell(const QString& text);
    Cell(const char* text) : Cell(QString(text)) {}
    /// A whole number.
    Cell(std::integral auto number) : csv_(std::to_string(number)) {}
    /// A number rounded to `decimals` places, without trailing zeros. The cell is empty if there is no number.
    Cell(std::optional<double> number, int decimals);

    /// Returns a number with enough digits to read back as the same float. It may have an exponent.
    static Cell exact(float number);

    /// Returns the cell as it stands in a file.
    const std::string& csv() const { return csv_; }

private:
    std::string csv_;
};

using Cells = QList<Cell>;

/// A table with named columns, written as UTF-8 CSV. A row of the wrong width throws std::logic_error.
class Table {
public:
    /// `expectedRows` only helps to reserve memory.
    explicit Table(QStringList columns, qsizetype expectedRows = 0)
        : columns_(std::move(columns)), expectedRows_(expectedRows)
    {
    }

    void addRow(std::initializer_list<Cell> cells) { addCells(cells).endRow(); }
    void addRow(const Cells& cells) { addCells({cells.data(), cells.data() + cells.size()}).endRow(); }

    /// Adds a cell to the open row.
    Table& add(const Cell& cell);
    /// Adds a cell for each number to the open row. It is much faster than add() where values recur.
    Table& addNumbers(std::span<const float> numbers, int decimals);
    void endRow();
    /// Appends the rows of a table that has the same columns.
    void addRows(const Table& other);

    const QStringList& columns() const { return columns_; }
    /// Returns the line of column names.
    QByteArray header() const;
    /// Returns the finished rows, without the header, and removes them from the table.
    QByteArray takeRows();
    /// Returns the header and the rows.
    QByteArray csv() const { return header() + rows_; }

private:
    /// The text of a recent number with its comma, in a fixed size so that a copy is one instruction.
    struct Digits {
        float number = 0;
        short decimals = -1;
        short size = 0;
        std::array<char, 16> text{};
    };
    Table& addCells(std::span<const Cell> cells);
    /// Returns the end of the open row, with at least this many bytes free after it.
    char* room(std::size_t bytes);

    QStringList columns_;
    qsizetype expectedRows_;
    QByteArray rows_;
    std::vector<char> row_; ///< Begins with the open row, in which a comma follows every cell.
    std::size_t rowBytes_ = 0;
    qsizetype rowCells_ = 0;
    std::vector<Digits> recent_;
};

/// Returns the column names `prefix`0, `prefix`1 and so on.
QStringList numberedColumns(const QString& prefix, qsizetype count);

} // namespace refrain
