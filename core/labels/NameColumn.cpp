// Chooses the column that holds the names of the labels.
// People call the column of names what they like, and a table may have several or none.

#include "core/labels/Formats.h"
#include "core/tables/NumberReader.h"
#include "core/text/Text.h"

#include <QRegularExpression>

namespace refrain {
namespace {

/// Keys of the usual headings, the likeliest first.
const QStringList& usualNameKeys()
{
    static const QStringList keys{"label",      "labels",   "primarylabel", "birds",          "annotation",  "manualid",
                                  "commonname", "name",     "calltype",     "soundtype",      "unittype",    "type",
                                  "unit",       "syllable", "species",      "class",          "description", "category",
                                  "call",       "tags",     "speciescode",  "scientificname", "autoid",      "cluster"};
    return keys;
}

/// Whether a heading is a measurement's, with a unit in brackets, or says where the label came from.
bool isBookkeeping(const QString& heading)
{
    static const QRegularExpression form(
        R"(\((s|ms|k?Hz|Hz/ms|dB[^)]*|u|bits|samples|frames|deg)\)$|)"
        R"((^|[ _])(file|filename|path|folder|date|time|hour|channel|view|selection|rel\.|relative)$)",
        QRegularExpression::CaseInsensitiveOption);
    return heading.contains(form);
}

bool isRemark(const QString& key)
{
    return key.startsWith("note") || key.startsWith("comment") || key.startsWith("remark");
}

bool anyCell(const Sheet& sheet, int column, const std::function<bool(const QString&)>& test)
{
    return std::ranges::any_of(sheet.rows, [&](const SheetRow& row) {
        return column < row.cells.size() && !row.cells[column].isEmpty() && test(row.cells[column]);
    });
}

bool isFilled(const Sheet& sheet, int column)
{
    return anyCell(sheet, column, [](const QString&) { return true; });
}

bool holdsWords(const Sheet& sheet, int column)
{
    static const QStringList missingNumbers{"NA", "NaN", "N/A", "#N/A", "null"};
    return anyCell(sheet, column, [](const QString& cell) {
        return !NumberReader().number(cell) && !missingNumbers.contains(cell, Qt::CaseInsensitive);
    });
}

/// Ranks a column as the one with the names: lower is likelier. An unknown column of numbers is probably a score, so
/// it has no rank and is used only on request.
std::optional<qsizetype> rankAsNames(const Sheet& sheet, int column)
{
    constexpr qsizetype tier = 10'000;
    const QString key = sheet.header.key(column);
    if (const qsizetype usual = usualNameKeys().indexOf(key); usual >= 0)
        return key == "label" || isFilled(sheet, column) ? usual : 3 * tier + usual;
    if (!holdsWords(sheet, column))
        return {};
    return (isRemark(key) ? 2 * tier : tier) - column; // Raven puts people's columns last.
}

} // namespace

int chooseNameColumn(const Sheet& sheet, const std::vector<int>& used, const LabelReadOptions& options,
                     LabelTable& table, std::vector<int>& extras)
{
    qsizetype columns = sheet.header.size();
    for (const SheetRow& row : sheet.rows)
        columns = std::max(columns, row.cells.size());
    int asked = -1, likeliest = -1;
    qsizetype bestRank = std::numeric_limits<qsizetype>::max();
    for (int column = 0; column < columns; ++column) {
        QString heading = sheet.header.heading(column);
        if (std::ranges::count(used, column) > 0 || (heading.isEmpty() && !isFilled(sheet, column)))
            continue;
        if (heading.isEmpty())
            heading = QString("Column %1").arg(column + 1);
        const auto index = static_cast<int>(extras.size());
        extras.push_back(column);
        table.extraColumns << heading;
        if (heading == options.nameColumn ||
            (asked < 0 && heading.compare(options.nameColumn, Qt::CaseInsensitive) == 0))
            asked = index;
        if (isBookkeeping(heading))
            continue;
        table.nameColumnChoices << heading;
        if (const qsizetype rank = rankAsNames(sheet, column).value_or(bestRank); rank < bestRank) {
            bestRank = rank;
            likeliest = index;
        }
    }
    if (asked < 0 && !options.nameColumn.isEmpty())
        fail(
            Tr::tr("has no label column “%1”. It has: %2").arg(options.nameColumn, table.nameColumnChoices.join(", ")));
    const int chosen = asked >= 0 ? asked : likeliest;
    if (chosen < 0)
        return -1;
    const int column = extras[chosen];
    extras.erase(extras.begin() + chosen);
    table.nameColumn = table.extraColumns.takeAt(chosen);
    return column;
}

} // namespace refrain
