#include "core/labels/Formats.h"
#include "core/tables/Csv.h"
#include "core/tables/NumberReader.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// Start, end, text, and BirdNET's confidence.
constexpr int audacityColumns = 4;

bool beginsWithTwoTimes(const SheetRow& row)
{
    const NumberReader numbers;
    return numbers.seconds(row.cell(0)) && numbers.seconds(row.cell(1));
}

bool isAudacityLabel(const SheetRow& row)
{
    return row.cells.size() < audacityColumns ||
           (row.cells.size() == audacityColumns && NumberReader().number(row.cells.back()));
}

/// Whether a row looks like a header. Under unknown headings, the first two columns may not be times.
bool isUnknownHeader(const SheetRow& row, const SheetRow& below)
{
    const NumberReader numbers;
    return row.cells.size() >= std::max<qsizetype>(2, below.cells.size() - 1) && !numbers.seconds(row.cell(0)) &&
           !numbers.seconds(row.cell(1));
}

/// Joins each label to the line that may follow it, of a backslash and its band.
LabelSheet joinBandLines(std::vector<SheetRow> rows)
{
    LabelSheet sheet =
        sheetWithHeadings({"Start (s)", "End (s)", "Annotation", "Confidence", "Low Freq (Hz)", "High Freq (Hz)"},
                          Tr::tr("Audacity labels"));
    bool afterLabel = false;
    for (SheetRow& row : rows) {
        const bool bandMayFollow = std::exchange(afterLabel, false);
        if (row.cell(0) == u'\\') {
            if (bandMayFollow) {
                sheet.rows.back().cells.resize(audacityColumns);
                sheet.rows.back().cells << row.cell(1) << row.cell(2);
            }
        } else if (row.cells.size() > audacityColumns) {
            sheet.skipped.push_back({row.line, Tr::tr("it has more than four cells")});
        } else {
            sheet.rows.push_back(std::move(row));
            afterLabel = true;
        }
    }
    return sheet;
}

} // namespace

std::optional<LabelSheet> audacitySheet(const QString& text)
{
    for (const QChar separator : cellSeparators) {
        const std::vector<SheetRow> top = splitRows(text, separator, titleRowLimit + 1);
        const auto first = std::ranges::find_if(top, beginsWithTwoTimes);
        if (first == top.end())
            continue;
        if (!isAudacityLabel(*first) || (first != top.begin() && isUnknownHeader(*std::prev(first), *first)))
            return {};
        return joinBandLines(splitRows(text, separator));
    }
    return {};
}

QString writeAudacity(const std::vector<Label>& labels)
{
    QString text;
    for (const Label& label : labels) {
        text += csvNumber(label.onsetS) + '\t' + csvNumber(label.offsetS) + '\t' + tabSeparatedCell(label.name) + '\n';
        if (label.lowHz || label.highHz) // An open end is -1.
            text +=
                "\\\t" + csvNumber(label.lowHz.value_or(-1), 6) + '\t' + csvNumber(label.highHz.value_or(-1), 6) + '\n';
    }
    return text;
}

} // namespace refrain
