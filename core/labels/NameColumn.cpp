// Chooses where the names of the labels come from.
// People call the column of names what they like, and a table may have several, none, or one for each species.

#include "core/labels/ClockTime.h"
#include "core/labels/Formats.h"
#include "core/tables/NumberReader.h"

#include <QRegularExpression>

#include <cmath>

namespace refrain {
namespace {

/// Keys of the usual headings, the likeliest first.
const QStringList& usualNameKeys()
{
    static const QStringList keys{"label",       "labels",         "primarylabel", "birds",     "annotation",
                                  "manualid",    "commonname",     "name",         "calltype",  "soundtype",
                                  "unittype",    "type",           "unit",         "syllable",  "species",
                                  "class",       "description",    "category",     "call",      "tags",
                                  "speciescode", "scientificname", "autoid",       "top1match", "cluster"};
    return keys;
}

/// Returns a heading's words in lower case, however they were joined: by R's dots, by underscores or in camel case.
QString wordsOfHeading(QString heading)
{
    static const QRegularExpression hump(R"((\p{Ll})(?!Hz|B\b)(\p{Lu}))"), between(R"([^\p{L}\p{N}/]+)");
    return heading.replace(hump, "\\1 \\2").replace(between, " ").trimmed().toLower();
}

/// Whether a heading is a measurement's, with a unit at its end, or says where the label came from.
bool isBookkeeping(const QString& heading)
{
    static const QRegularExpression form(
        R"( (s|sec|ms|msec|k?hz|k?hz/m?s|db( \w+|/hz)?|u|bits|samples|frames|deg)$|)"
        R"((^| )(files?|filename|path|folder|indir|date|time|hour|channel|view|selection|selec|rel|relative)$)");
    return wordsOfHeading(heading).contains(form);
}

bool isRemark(const QString& key)
{
    return key.startsWith("note") || key.startsWith("comment") || key.startsWith("remark");
}

/// Whether a heading tells who labelled the sound, where, or how well.
bool isAboutTheLabelling(const QString& heading)
{
    static const QRegularExpression form(
        R"(\b(annotator|observer|reviewer|operator|analyst|labell?er|user ?id|initials|by|quality|certainty|verdict|)"
        R"(accepted|location|site|place|station|recorder|model|latitude|longitude|lat|lon)\b)");
    return wordsOfHeading(heading).contains(form);
}

/// Whether a heading speaks of a kind of sound, as "Song type" and "Unit ID" do.
bool suggestsNames(const QString& heading)
{
    static const QRegularExpression form(
        R"((type|label|class|species|category|cluster)( (id|code|name|number|no))?$|)"
        R"(\b(unit|syllable|call|song|note|element|phrase|theme|ru) (id|code|name|number|no)$)");
    return wordsOfHeading(heading).contains(form);
}

qsizetype filledCells(const Sheet& sheet, int column)
{
    return std::ranges::count_if(
        sheet.rows, [&](const SheetRow& row) { return column < row.cells.size() && !row.cells[column].isEmpty(); });
}

bool isMissingNumber(const QString& cell)
{
    static const QStringList words{"NA", "NaN", "N/A", "#N/A", "null", "Inf", "-Inf"};
    return cell.isEmpty() || words.contains(cell, Qt::CaseInsensitive);
}

bool holdsWords(const Sheet& sheet, int column)
{
    return std::ranges::any_of(sheet.rows, [&](const SheetRow& row) {
        const QString cell = row.cell(column);
        return !cell.isEmpty() && !presenceIn(cell) && !isMissingNumber(cell);
    });
}

/// Whether a column holds whole numbers that stand for types, and not the serial numbers of the sounds.
bool holdsNumberedTypes(const Sheet& sheet, int column)
{
    bool rises = true;
    std::optional<double> last;
    for (const SheetRow& row : sheet.rows) {
        if (isMissingNumber(row.cell(column)))
            continue;
        const std::optional<double> number = NumberReader().number(row.cell(column));
        if (!number || *number != std::floor(*number))
            return false;
        rises = rises && last < number;
        last = number;
    }
    const QString key = sheet.header.key(column);
    if (key.contains("type") || key.contains("cluster") || key.contains("class") || key.contains("label"))
        return true;
    // MUPET's "Syllable number" starts again in each recording, and its "repertoire unit (RU) number" is a type.
    return !rises && (!(key.endsWith("number") || key.endsWith("no")) || key.contains("unit"));
}

/// Returns the likeliest column whose heading speaks of names, or -1. One that is mostly empty gives way to another.
int columnWithNameHeading(const Sheet& sheet, const ColumnMapping& mapping, const std::vector<int>& candidates)
{
    struct Candidate {
        qsizetype rank, filled;
        int column;
    };
    // Chirpity's Label is a tag, such as "Song", beside the species.
    const int tag = isChirpityHeader(sheet.header) ? sheet.header.find({"label"}) : -1;
    std::vector<Candidate> found;
    qsizetype most = 0;
    for (const int column : candidates) {
        const qsizetype usual = usualNameKeys().indexOf(sheet.header.key(column));
        const QString& heading = mapping.headings[column];
        if (column == tag || (usual < 0 && (!suggestsNames(heading) || isAboutTheLabelling(heading) ||
                                            !(holdsWords(sheet, column) || holdsNumberedTypes(sheet, column)))))
            continue;
        found.push_back({usual >= 0 ? usual : usualNameKeys().size() + column, filledCells(sheet, column), column});
        most = std::max(most, found.back().filled);
    }
    std::erase_if(found, [&](const Candidate& candidate) { return 2 * candidate.filled < most; });
    return found.empty() ? -1 : std::ranges::min(found, {}, &Candidate::rank).column;
}

/// Returns the last column of words, since Raven puts people's columns last, or else a column of remarks, or -1.
int columnOfWords(const Sheet& sheet, const ColumnMapping& mapping, const std::vector<int>& candidates)
{
    for (const bool remarks : {false, true})
        for (auto column = candidates.rbegin(); column != candidates.rend(); ++column)
            if (isRemark(sheet.header.key(*column)) == remarks && !isAboutTheLabelling(mapping.headings[*column]) &&
                !parseClockTime(mapping.firstCells[*column]) && holdsWords(sheet, *column))
                return *column;
    return -1;
}

/// Takes the columns of numbers for species. Without `anyNumbers`, there must be several, which hold only 0 and 1.
void mapSpeciesColumns(const Sheet& sheet, ColumnMapping& mapping, std::vector<int> columns, bool anyNumbers)
{
    static const QRegularExpression notSpecies(
        R"(^(unnamed\d*|x|id|index|)$|score|prob|conf|snr|freq|count|power|amplitude|duration|length)");
    std::erase_if(columns, [&](int column) {
        return mapping.hasRole(column) || sheet.header.key(column).contains(notSpecies) ||
               isAboutTheLabelling(mapping.headings[column]) || mapping.firstCells[column].isEmpty() ||
               !presenceIn(mapping.firstCells[column]);
    });
    if (columns.empty() || (!anyNumbers && (columns.size() < 2 || isRavenHeader(sheet.header))))
        return;
    bool areProbabilities = true;
    for (const SheetRow& row : sheet.rows) {
        for (const int column : columns) {
            const std::optional<double> value = presenceIn(row.cell(column));
            if (!anyNumbers && value != 0.0 && value != 1.0 && !isMissingNumber(row.cell(column)))
                return;
            areProbabilities = areProbabilities && value.value_or(0) >= 0;
        }
    }
    mapping.speciesColumns = std::move(columns);
    // A score that can be negative is a logit, whose 0 is a probability of a half.
    mapping.threshold = mapping.choices.threshold.value_or(areProbabilities ? 0.5 : 0);
}

} // namespace

std::optional<double> presenceIn(const QString& cell)
{
    if (cell.compare(u"true", Qt::CaseInsensitive) == 0)
        return 1;
    return cell.compare(u"false", Qt::CaseInsensitive) == 0 ? 0 : NumberReader().number(cell);
}

std::vector<int> nameCandidates(const Sheet& sheet, const ColumnMapping& mapping)
{
    using enum ColumnRole;
    std::vector<int> columns;
    for (int column = 0; column < mapping.headings.size(); ++column) {
        const bool places = std::ranges::any_of(columnRoles, [&](ColumnRole role) {
            return mapping[role].index == column && role != Name && role != OtherName && role != Score;
        });
        const bool isBlank = sheet.header.heading(column).isEmpty() && mapping.firstCells[column].isEmpty();
        if (!places && !isBlank && !isBookkeeping(mapping.headings[column]))
            columns.push_back(column);
    }
    return columns;
}

void mapNames(const LabelSheet& sheet, ColumnMapping& mapping)
{
    using enum ColumnRole;
    const Header& header = sheet.header;
    std::vector<int> candidates = nameCandidates(sheet, mapping);
    std::erase_if(candidates, [&](int column) { return mapping.hasRole(column); });
    const auto freeColumn = [&](std::initializer_list<const char*> keys) {
        const int column = header.find(keys);
        return std::ranges::count(candidates, column) > 0 ? column : -1;
    };
    if (const auto chosen = mapping.choices.columns.constFind(Name); chosen != mapping.choices.columns.cend()) {
        if (*chosen == columnPerSpecies)
            mapSpeciesColumns(sheet, mapping, candidates, true);
        return;
    }
    int& names = mapping[Name].index;
    if (const int automatic = freeColumn({"autoid", "top1match"}); automatic >= 0 && freeColumn({"manualid"}) >= 0) {
        names = freeColumn({"manualid"});
        if (!mapping.choices.columns.contains(OtherName))
            mapping[OtherName].index = automatic;
        return;
    }
    // In Refrain's own tables, an empty label means that the sound has no name.
    names = header.has("onsets") ? freeColumn({"label"}) : -1;
    if (names < 0)
        names = columnWithNameHeading(sheet, mapping, candidates);
    if (names >= 0 && (!mapping.firstCells[names].isEmpty() || (header.has("onsets") && header.key(names) == "label")))
        return;
    if (names < 0 && isOpenSoundscapeHeader(header))
        mapSpeciesColumns(sheet, mapping, candidates, false);
    if (!mapping.speciesColumns.empty())
        return;
    if (const int words = columnOfWords(sheet, mapping, candidates); words >= 0)
        names = words;
    if (names < 0)
        mapSpeciesColumns(sheet, mapping, candidates, isOpenSoundscapeHeader(header));
}

} // namespace refrain
