#include "core/labels/BirdList.h"
#include "core/labels/Formats.h"
#include "core/tables/Csv.h"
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

LabelSheet sheetOfWindows()
{
    return sheetWithHeadings({"File", "Start (s)", "End (s)", "Annotation"}, {});
}

SheetRow windowEndingAt(double endS, const QString& file, const QString& birds, int line)
{
    return {line, {file, csvNumber(endS - birdClefWindowS), csvNumber(endS), birds}};
}

LabelSheet windowsOfSubmission(const Sheet& sheet)
{
    static const QRegularExpression form(R"(^(.+)_([^_]+)_(\d+)$)");
    const int idColumn = sheet.header.find({"rowid"}), targetColumn = sheet.header.find({"target"});
    LabelSheet windows = sheetOfWindows();
    for (const SheetRow& row : sheet.rows) {
        const QRegularExpressionMatch id = form.match(row.cell(idColumn));
        const std::optional<double> target = presenceIn(row.cell(targetColumn));
        if (!id.hasMatch())
            windows.skipped.push_back({row.line, Tr::tr("row_id does not have the form file_bird_second")});
        else if (target == 1.0)
            windows.rows.push_back(windowEndingAt(id.captured(3).toDouble(), id.captured(1), id.captured(2), row.line));
        else if (target != 0.0)
            windows.skipped.push_back({row.line, Tr::tr("the target is neither True nor False")});
    }
    return windows;
}

LabelSheet windowsOfTruth2021(const Sheet& sheet)
{
    const int id = sheet.header.find({"audioid"}), site = sheet.header.find({"site"});
    const int end = sheet.header.find({"seconds"}), birds = sheet.header.find({"birds"});
    const NumberReader numbers(sheet.rows, {end});
    LabelSheet windows = sheetOfWindows();
    for (const SheetRow& row : sheet.rows) {
        const QString file = site < 0 ? row.cell(id) : row.cell(id) + '_' + row.cell(site);
        if (const std::optional<double> endS = numbers.seconds(row.cell(end)))
            windows.rows.push_back(
                windowEndingAt(*endS, file, row.cell(birds).simplified().replace(' ', ';'), row.line));
        else
            windows.skipped.push_back(notATime(row.line, row.cell(end)));
    }
    return windows;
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

LabelSheet birdClefSheet(Sheet sheet)
{
    LabelSheet labels = isSubmission(sheet.header)  ? windowsOfSubmission(sheet)
                        : isTruth2021(sheet.header) ? windowsOfTruth2021(sheet)
                                                    : LabelSheet{std::move(sheet)};
    labels.formatName = Tr::tr("BirdCLEF table");
    labels.listsNames = true;
    return labels;
}

void separateListedNames(LabelTable& table)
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

} // namespace refrain
