#include "core/labels/Formats.h"
#include "core/tables/Csv.h"
#include "core/tables/NumberReader.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// Start, end, text, and BirdNET's confidence.
constexpr int audacityColumns = 4;

bool isAudacityLabel(const SheetRow& row)
{
    const NumberReader numbers;
    return row.cells.size() <= audacityColumns && numbers.seconds(row.cell(0)) && numbers.seconds(row.cell(1));
}

/// Whether a row looks like a header. Under unknown headings, the first two columns may not be times.
bool isUnknownHeader(const SheetRow& row, const SheetRow& below)
{
    const NumberReader numbers;
    return row.cells.size() >= below.cells.size() && !numbers.seconds(row.cell(0)) && !numbers.seconds(row.cell(1));
}

LabelTable readAudacityRows(const std::vector<SheetRow>& rows)
{
    LabelTable table{.formatName = Tr::tr("Audacity labels")};
    if (std::ranges::any_of(rows, [](const SheetRow& row) { return row.cells.size() == audacityColumns; }))
        table.extraColumns << "Confidence";
    const NumberReader numbers(rows, {0, 1});
    bool afterLabel = false;
    for (const SheetRow& row : rows) {
        const bool bandMayFollow = std::exchange(afterLabel, false);
        const std::optional<double> onsetS = numbers.seconds(row.cell(0)), offsetS = numbers.seconds(row.cell(1));
        if (row.cell(0) == "\\") {
            if (bandMayFollow)
                setBand(table.rows.back().label, offsetS, numbers.number(row.cell(2)));
        } else if (!onsetS || !offsetS) {
            table.skipped.push_back(notATime(row.line, row.cell(onsetS ? 1 : 0)));
        } else if (row.cells.size() > audacityColumns) {
            table.skipped.push_back({row.line, Tr::tr("it has more than four cells")});
        } else {
            Label label{*onsetS, *offsetS, row.cell(2)};
            if (!table.extraColumns.isEmpty())
                label.extras << numbers.withDecimalPoint(row.cell(3));
            afterLabel = addRow(table, {{}, label}, row.line);
        }
    }
    return table;
}

} // namespace

std::optional<LabelTable> readAudacity(const QString& text)
{
    for (const QChar separator : cellSeparators) {
        const std::vector<SheetRow> top = splitRows(text, separator, titleRowLimit + 1);
        const auto first = std::ranges::find_if(top, isAudacityLabel);
        if (first == top.end())
            continue;
        if (first != top.begin() && isUnknownHeader(*std::prev(first), *first))
            return {};
        return readAudacityRows(splitRows(text, separator));
    }
    return {};
}

QString writeAudacity(const std::vector<Label>& labels)
{
    QString text;
    for (const Label& label : labels) {
        text += csvNumber(label.onsetS) + '\t' + csvNumber(label.offsetS) + '\t' + tabSeparatedCell(label.name) + '\n';
        if (label.lowHz && label.highHz)
            text += "\\\t" + csvNumber(*label.lowHz, 6) + '\t' + csvNumber(*label.highHz, 6) + '\n';
    }
    return text;
}

} // namespace refrain
