// Finds the table in the text of a label file, and tells which program wrote it.

#include "core/labels/ClockTime.h"
#include "core/labels/Formats.h"
#include "core/tables/NumberReader.h"
#include "core/text/Text.h"

#include <QRegularExpression>
#include <QSet>

namespace refrain {
namespace {

QString makerOfTable(const Header& header)
{
    if (header.has("calllengths"))
        return Tr::tr("DeepSqueak table");
    if (isRavenHeader(header))
        return Tr::tr("Raven selection table");
    if (isKaleidoscopeHeader(header))
        return Tr::tr("Kaleidoscope table");
    if (header.has("soundfiles") && header.has("selec"))
        return Tr::tr("warbleR selection table");
    if (header.has("syllablestarttimesec"))
        return Tr::tr("MUPET table");
    if (header.has("detprob"))
        return Tr::tr("BatDetect2 table");
    if (isChirpityHeader(header))
        return Tr::tr("Chirpity table");
    if (header.has("commonname") && header.has("scientificname"))
        return Tr::tr("BirdNET table");
    return Tr::tr("Table");
}

/// Returns the text with tabs between its cells if it is as R's write.table leaves it: quoted, with spaces between.
QString withTabsForSpaces(QString text)
{
    static const QRegularExpression quotedHeadings(R"(\A"[^"\n]*"( "[^"\n]*")+\n)");
    if (!text.startsWith('"') || !text.left(text.indexOf('\n') + 1).contains(quotedHeadings))
        return text;
    bool quoted = false;
    for (QChar& c : text) {
        quoted = quoted != (c == '"');
        if (c == ' ' && !quoted)
            c = '\t';
    }
    return text;
}

/// Whether each row begins with one of R's row names, which have no heading, so that the headings stand one column
/// too far to the left. The other reason for a row to be one cell too long is a last column without a heading.
bool beginsWithRowNames(const Sheet& sheet)
{
    const Header& header = sheet.header;
    const auto isLonger = [&](const SheetRow& row) { return row.cells.size() == header.size() + 1; };
    if (header.heading(0).isEmpty() || std::ranges::none_of(sheet.rows, isLonger))
        return false;
    const auto [start, end] = startAndEndColumns(header);
    const int serial = header.find({"selection", "selec"});
    const NumberReader numbers;
    QSet<uint> names;
    qsizetype fitting = 0;
    for (const SheetRow& row : sheet.rows) {
        const uint name = row.cell(0).toUInt();
        if (name == 0 || names.contains(name) || row.cells.size() > header.size() + 1)
            continue;
        names << name;
        const auto onset = numbers.seconds(row.cell(start + 1)), offset = numbers.seconds(row.cell(end + 1));
        if ((start < 0 || onset) && (end < 0 || start < 0 || offset >= onset) &&
            (serial < 0 || row.cell(serial + 1).toUInt() > 0))
            ++fitting;
    }
    return 4 * fitting >= 3 * std::ssize(sheet.rows) ||
           (fitting > 0 && fitting + 1 == std::ssize(sheet.rows) && sheet.rows.back().cell(0).toUInt() == 0);
}

/// Skips the rows that have no digit, such as one of units, so that they do not mislead about the columns.
void skipRowsWithoutDigits(LabelSheet& sheet)
{
    const int start = startAndEndColumns(sheet.header).first;
    const auto hasDigit = [](const QString& cell) {
        return std::ranges::any_of(cell, [](QChar c) { return c.isDigit(); });
    };
    std::erase_if(sheet.rows, [&](const SheetRow& row) {
        if (std::ranges::any_of(row.cells, hasDigit))
            return false;
        sheet.skipped.push_back(notATime(row.line, row.cell(start)));
        return true;
    });
}

LabelSheet sheetUnderHeadings(Sheet table)
{
    LabelSheet sheet{std::move(table)};
    if (!isDasHeader(sheet.header)) // Its rows without times declare types.
        skipRowsWithoutDigits(sheet);
    if (beginsWithRowNames(sheet)) {
        for (SheetRow& row : sheet.rows)
            if (row.cell(0).toUInt() > 0)
                row.cells.removeFirst();
        sheet.notes << Tr::tr("The first cell of each row has no heading, and was taken for one of R's row names.");
    }
    sheet.formatName = makerOfTable(sheet.header);
    sheet.listsNames = isOpenSoundscapeHeader(sheet.header) && sheet.header.has("labels");
    if (isRavenHeader(sheet.header))
        mergeRavenViews(sheet);
    return sheet;
}

bool holdsATime(const SheetRow& row)
{
    return std::ranges::any_of(
        row.cells, [](const QString& cell) { return NumberReader().seconds(cell) || parseClockTime(cell); });
}

/// Whether rows of three numbers and a word can only be regions whose times a spreadsheet has shortened: the third
/// number fits as a duration before the next row, and the second does not fit as an end.
bool runAsRegions(const std::vector<SheetRow>& rows)
{
    const auto number = [&](std::size_t row, int column) { return NumberReader().number(rows[row].cell(column)); };
    for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
        const auto start = number(i, 0), value = number(i, 1), length = number(i, 2), next = number(i + 1, 0);
        if (rows[i].cells.size() != 4 || number(i, 3) || !start || !value || !length || !next || *length <= 0 ||
            *start + *length > *next + 1e-6 || (*value > *start && *value <= *next + (*next - *start)))
            return false;
    }
    return rows.size() > 1;
}

/// Reads a layer that Sonic Visualiser exported without headings: a time, a value, a duration and a label, or for an
/// instant only a time and a label. It is known by its times, which have nine decimals.
std::optional<LabelSheet> sonicVisualiserSheet(const QString& text)
{
    static const QRegularExpression time(R"(\A\d+[.,]\d{9}\z)");
    const auto isRegion = [](const SheetRow& row) {
        return row.cells.size() <= 4 && row.cell(0).contains(time) && row.cell(2).contains(time) &&
               !row.cell(1).contains(time) && NumberReader().number(row.cell(1));
    };
    const auto isInstant = [](const SheetRow& row) {
        return row.cells.size() == 2 && row.cell(0).contains(time) && !NumberReader().seconds(row.cell(1));
    };
    for (const QChar separator : cellSeparators) {
        const std::vector<SheetRow> top = splitRows(text, separator, titleRowLimit);
        const bool regions = std::ranges::any_of(top, isRegion) || runAsRegions(top);
        if (!regions && 2 * std::ranges::count_if(top, isInstant) <= std::ssize(top))
            continue;
        LabelSheet sheet = sheetWithHeadings(regions ? QStringList{"Start (s)", "Value", "Duration (s)", "Annotation"}
                                                     : QStringList{"Start (s)", "Annotation"},
                                             Tr::tr("Sonic Visualiser layer"));
        sheet.rows = splitRows(text, separator);
        return sheet;
    }
    return {};
}

/// Returns any table that has numbers, with the row above them for its header if that is as wide.
std::optional<LabelSheet> unknownSheet(const QString& text)
{
    for (const QChar separator : cellSeparators) {
        const std::vector<SheetRow> top = splitRows(text, separator, titleRowLimit + 1);
        const auto first =
            std::ranges::find_if(top, [](const SheetRow& row) { return row.cells.size() > 1 && holdsATime(row); });
        if (first == top.end())
            continue;
        const QStringList above = first == top.begin() ? QStringList() : std::prev(first)->cells;
        if (above.size() >= std::max<qsizetype>(2, first->cells.size() - 1)) {
            const Header wanted(above);
            if (std::optional<Sheet> sheet = findSheet(text, [&](const Header& header) { return header == wanted; }))
                return sheetUnderHeadings(std::move(*sheet));
        }
        LabelSheet sheet = sheetWithHeadings({}, Tr::tr("Table without headings"));
        sheet.rows = splitRows(text, separator);
        return sheet;
    }
    return {};
}

} // namespace

LabelSheet sheetWithHeadings(const QStringList& headings, const QString& formatName)
{
    return {{Header(headings), {}, u'\t'}, formatName, false};
}

bool isLabelHeader(const Header& header)
{
    return isIntervalHeader(header) || isBirdClefHeader(header);
}

bool isDasHeader(const Header& header)
{
    return header.has("name") && header.has("startseconds");
}

bool isChirpityHeader(const Header& header)
{
    return header.has("detectionstart") && header.has("commonname");
}

bool isKaleidoscopeHeader(const Header& header)
{
    return header.has("infile") && header.has("offset") && header.has("duration");
}

bool isOpenSoundscapeHeader(const Header& header)
{
    return header.has("file") && header.has("starttime") && header.has("endtime");
}

std::optional<LabelSheet> findLabelSheet(const QString& text)
{
    if (std::optional<LabelSheet> sheet = jsonSheet(text))
        return sheet;
    const QString table = withTabsForSpaces(text);
    if (std::optional<Sheet> sheet = findSheet(table, isLabelHeader))
        return isBirdClefHeader(sheet->header) ? birdClefSheet(std::move(*sheet))
                                               : sheetUnderHeadings(std::move(*sheet));
    if (std::optional<LabelSheet> sheet = sonicVisualiserSheet(table))
        return sheet;
    if (std::optional<LabelSheet> sheet = audacitySheet(table))
        return sheet;
    return unknownSheet(table);
}

} // namespace refrain
