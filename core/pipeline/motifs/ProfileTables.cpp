#include "core/pipeline/motifs/ProfileTables.h"

#include "core/base/Error.h"
#include "core/base/Product.h"
#include "core/tables/NumberReader.h"
#include "core/tables/Table.h"
#include "core/tables/TableText.h"
#include "core/text/Text.h"

namespace refrain {

namespace {

/// Visits the rows from the first that starts with a number, so that a title is skipped.
void visitNumberRows(const QString& text, const std::function<void(const SheetRow&)>& visit)
{
    const auto startsWithNumber = [](const SheetRow& row) { return NumberReader().number(row.cell(0)).has_value(); };
    for (const QChar separator : cellSeparators) {
        const std::vector<SheetRow> top = splitRows(text, separator, titleRowLimit);
        const auto first = std::find_if(top.begin(), top.end(), startsWithNumber);
        if (separator != cellSeparators.back() && (first == top.end() || first->cells.size() < 2))
            continue;
        return visitRows(text, separator, [&](const SheetRow& row) {
            // A row as wide as the table is no title, but a header or a feature with a fault in it.
            if (first == top.end() || row.line >= first->line || row.cells.size() >= first->cells.size())
                visit(row);
        });
    }
}

void appendFeature(Matrix& features, const SheetRow& row)
{
    constexpr double largest = 1e12; // Sums of squared differences must fit a float.
    std::vector<float> values;
    values.reserve(row.cells.size());
    for (const QString& cell : row.cells) {
        const std::optional<double> value = NumberReader().number(cell);
        if (!value || std::abs(*value) > largest)
            fail(Tr::tr("has “%1” in line %2, column %3. A table of features has no header, and only "
                        "numbers from -%4 to %4.")
                     .arg(cell.left(30), QString::number(row.line), QString::number(values.size() + 1),
                          QString::number(largest)));
        values.push_back(static_cast<float>(*value));
    }
    if (!features.empty() && std::ssize(values) != features.cols())
        fail(Tr::tr("has %1 numbers in line %2, and %3 in the lines before it")
                 .arg(values.size())
                 .arg(row.line)
                 .arg(features.cols()));
    features.appendRows({values.data(), 1, std::ssize(values)});
}

} // namespace

Matrix readFeatureTable(const QString& path)
{
    const QByteArray bytes = readTableBytes(path);
    Matrix features;
    try {
        visitNumberRows(decodeTableText(bytes), [&](const SheetRow& row) { appendFeature(features, row); });
    } catch (const Error& error) {
        failOn(path, error.what());
    }
    if (features.empty())
        failOn(path, Tr::tr("is empty"));
    return transposed(features);
}

QByteArray featureTable(MatrixView frames)
{
    Table table(QStringList(frames.rows, QString())); // It is written without a header.
    for (Index feature = 0; feature < frames.cols; ++feature) {
        for (Index frame = 0; frame < frames.rows; ++frame)
            table.add(Cell::exact(frames.row(frame)[feature]));
        table.endRow();
    }
    return table.takeRows();
}

QByteArray profileTable(std::span<const float> distances, std::span<const std::int32_t> neighbours,
                        const std::optional<TimeGrid>& grid)
{
    Table table({"index", "time_s", "distance", "neighbour"});
    for (Index i = 0; i < std::ssize(distances); ++i) {
        const bool found = neighbours[i] != noNeighbour;
        table.addRow({i, grid ? Cell(grid->centre(static_cast<double>(i)), 6) : Cell(),
                      found ? Cell::exact(distances[i]) : Cell(), found ? Cell(neighbours[i]) : Cell()});
    }
    return table.csv();
}

} // namespace refrain
