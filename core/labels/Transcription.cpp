#include "core/labels/Transcription.h"

#include "core/base/Error.h"
#include "core/labels/Formats.h"
#include "core/tables/Csv.h"
#include "core/tables/TableText.h"
#include "core/text/Text.h"

#include <QMap>
#include <QRegularExpression>

namespace refrain {
namespace {

constexpr int fieldsBeforeUnits = 4;

struct PhraseColumns {
    int population = 0, singer = 1, theme = 2, id = 3;
    int firstUnit = fieldsBeforeUnits;
    QMap<int, int> numberedUnits; ///< The columns "Unit 1", "Unit 2" and so on, by their number.
    QList<int> notUnits;          ///< Among the columns from firstUnit on, with the numbered ones.
};

bool isPhraseHeader(const Header& header)
{
    return header.has("singer") && (header.has("theme") || header.find({"units", "unit", "unit1"}) >= 0);
}

PhraseColumns phraseColumns(const Header& header)
{
    PhraseColumns columns{header.find({"population"}), header.find({"singer"}), header.find({"theme"}),
                          header.find({"id", "phraseid", "phrase"}), header.find({"units", "unit", "unit1"})};
    if (columns.firstUnit < 0) {
        columns.firstUnit = std::max({columns.population, columns.singer, columns.theme, columns.id}) + 1;
        return columns;
    }
    static const QRegularExpression unitHeading(R"(\A(?:units?|column)?\d*\z)"), numbered(R"(\Aunit(\d+)\z)");
    for (int column = 0; column < header.size(); ++column) {
        const int number = numbered.match(header.key(column)).captured(1).toInt();
        const bool placed = number > 0 && header.has("unit1") && !columns.numberedUnits.contains(number);
        if (placed)
            columns.numberedUnits[number] = column;
        if (placed || !unitHeading.match(header.key(column)).hasMatch())
            columns.notUnits << column;
    }
    return columns;
}

/// Whether a row looks like a phrase, and not like a row of times under an unknown header.
bool holdsPhrase(const SheetRow& row)
{
    static const QRegularExpression decimal(R"(\A\d+[.,:]\d[\d.,:]*\z)");
    return row.cells.size() > fieldsBeforeUnits && row.cells.filter(decimal).size() < 2;
}

std::optional<std::vector<SheetRow>> rowsWithoutHeader(const QString& text)
{
    for (const QChar separator : cellSeparators) {
        const std::vector<SheetRow> top = splitRows(text, separator, titleRowLimit);
        if (2 * std::ranges::count_if(top, holdsPhrase) <= std::ssize(top))
            continue;
        std::vector<SheetRow> rows = splitRows(text, separator);
        for (SheetRow& row : rows)
            std::ranges::transform(row.cells, row.cells.begin(), unescapeFormula);
        return rows;
    }
    return {};
}

Transcription phrasesIn(const std::vector<SheetRow>& rows, const PhraseColumns& columns, LabelTable& report)
{
    Transcription phrases;
    for (const SheetRow& row : rows) {
        QStringList units;
        for (const int column : columns.numberedUnits)
            units << row.cell(column);
        for (int column = columns.firstUnit; column < row.cells.size(); ++column)
            if (!columns.notUnits.contains(column))
                units << row.cells[column];
        units.removeAll(QString());
        if (units.isEmpty())
            report.skipped.push_back({row.line, Tr::tr("it has no units")});
        else if (row.cell(columns.singer).isEmpty())
            fail(Tr::tr("line %1 names no singer. Fill in the singer on every line.").arg(row.line));
        else
            phrases.push_back({row.cell(columns.population), row.cell(columns.singer), row.cell(columns.theme),
                               row.cell(columns.id), units});
    }
    if (std::ranges::none_of(phrases, [](const TranscribedPhrase& phrase) { return phrase.units.size() > 1; }))
        fail(Tr::tr("has no phrase of more than one unit. Give each unit a cell of its own."));
    return phrases;
}

/// Returns a warning for names that differ only in case, dots or spaces. Units are exempt, since “a” and “A” are
/// often two syllables.
QStringList likelyMisspellings(const Transcription& phrases)
{
    QStringList messages;
    for (const auto field : {&TranscribedPhrase::population, &TranscribedPhrase::singer, &TranscribedPhrase::theme}) {
        QHash<QString, QString> spellings;
        for (const TranscribedPhrase& phrase : phrases) {
            const QString& name = phrase.*field;
            const QString key = name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove('.').remove(' ');
            if (const QString first = spellings.value(key, name); first != name)
                messages << Tr::tr("“%1” and “%2” count as different names.").arg(first, name);
            else
                spellings[key] = name;
        }
    }
    messages.removeDuplicates();
    return messages;
}

} // namespace

std::optional<Transcription> readTranscription(const QString& path, QStringList& warnings)
{
    const QByteArray bytes = readTableBytes(path);
    try {
        const QString text = decodeTableText(bytes).normalized(QString::NormalizationForm_C);
        if (findSheet(text, isLabelHeader))
            return {};
        const std::optional<Sheet> sheet = findSheet(text, isPhraseHeader);
        const std::optional<std::vector<SheetRow>> rows = sheet ? sheet->rows : rowsWithoutHeader(text);
        if (!rows)
            return {};
        LabelTable report;
        Transcription phrases = phrasesIn(*rows, sheet ? phraseColumns(sheet->header) : PhraseColumns(), report);
        warnings << describeSkipped(path, report) << likelyMisspellings(phrases);
        return phrases;
    } catch (const Error& error) {
        failOn(path, error.what());
    }
}

} // namespace refrain
