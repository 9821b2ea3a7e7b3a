#include "core/labels/BirdList.h"
#include "core/labels/Formats.h"
#include "core/tables/NumberReader.h"
#include "core/text/Text.h"

#include <QRegularExpression>

#include <set>

namespace refrain {
namespace {

constexpr double birdClefWindowS = 5;

bool isSubmission(const Header& header)
{
    return header.has("rowid") && header.has("target");
}

bool isTruth2021(const Header& header)
{
    return header.has("audioid") && header.has("seconds") && header.has("birds");
}

LabelTable readSubmission(const Sheet& sheet)
{
    static const QRegularExpression form(R"(^(.+)_([^_]+)_(\d+)$)");
    const int idColumn = sheet.header.find({"rowid"}), targetColumn = sheet.header.find({"target"});
    LabelTable table;
    for (const SheetRow& row : sheet.rows) {
        const QRegularExpressionMatch id = form.match(row.cell(idColumn));
        const QString target = row.cell(targetColumn).toLower();
        const double endS = id.captured(3).toDouble();
        if (!id.hasMatch())
            table.skipped.push_back({row.line, Tr::tr("row_id does not have the form file_bird_second")});
        else if (target == "true" || target == "1")
            addRow(table, {id.captured(1), {endS - birdClefWindowS, endS, id.captured(2)}}, row.line);
        else if (target != "false" && target != "0")
            table.skipped.push_back({row.line, Tr::tr("the target is neither True nor False")});
    }
    return table;
}

LabelTable readTruth2021(const Sheet& sheet)
{
    const int id = sheet.header.find({"audioid"}), site = sheet.header.find({"site"});
    const int end = sheet.header.find({"seconds"}), birds = sheet.header.find({"birds"});
    const NumberReader numbers(sheet.rows, {end});
    LabelTable table;
    for (const SheetRow& row : sheet.rows) {
        const QString file = site < 0 ? row.cell(id) : row.cell(id) + '_' + row.cell(site);
        if (const std::optional<double> endS = numbers.seconds(row.cell(end)))
            addRow(table, {file, {*endS - birdClefWindowS, *endS, row.cell(birds).simplified().replace(' ', ';')}},
                   row.line);
        else
            table.skipped.push_back(notATime(row.line, row.cell(end)));
    }
    return table;
}

LabelTable readMetadata(const Sheet& sheet, const LabelReadOptions& options)
{
    LabelTable table{.wholeRecordings = true};
    const int file = sheet.header.find({"filename"});
    std::vector<int> extras;
    const int names = chooseNameColumn(sheet, {file}, options, table, extras);
    for (const SheetRow& row : sheet.rows) {
        Label label{0, 0, row.cell(names)};
        for (const int column : extras)
            label.extras << row.cell(column);
        addRow(table, {row.cell(file), label}, row.line);
    }
    return table;
}

/// Leaves one row for each bird in each window. The files list birds together and repeat rows.
void separateBirds(LabelTable& table)
{
    std::set<std::tuple<QString, double, double, QString>> seen;
    for (LabelRow& row : std::exchange(table.rows, {})) {
        for (const QString& listed : birdsIn(row.label.name)) {
            const QString bird = row.label.name = listed.trimmed();
            if (!bird.isEmpty() && bird.toLower() != "nocall" &&
                seen.emplace(row.file, row.label.onsetS, row.label.offsetS, bird).second)
                table.rows.push_back(row);
        }
    }
}

} // namespace

QStringList birdsIn(const QString& cell)
{
    static const QRegularExpression quotedItem(R"((['"])(.*?)\1)");
    if (!cell.startsWith('['))
        return cell.split(';');
    QStringList birds;
    for (const QRegularExpressionMatch& item : quotedItem.globalMatch(cell))
        birds << item.captured(2);
    return birds;
}

bool isBirdClefHeader(const Header& header)
{
    return isSubmission(header) || isTruth2021(header) || (header.has("primarylabel") && header.has("filename"));
}

LabelTable readBirdClef(const Sheet& sheet, const LabelReadOptions& options)
{
    LabelTable table = isSubmission(sheet.header)       ? readSubmission(sheet)
                       : isTruth2021(sheet.header)      ? readTruth2021(sheet)
                       : isIntervalHeader(sheet.header) ? readIntervalTable(sheet, options)
                                                        : readMetadata(sheet, options);
    separateBirds(table);
    table.formatName = Tr::tr("BirdCLEF table");
    return table;
}

} // namespace refrain
