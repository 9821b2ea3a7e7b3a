#include "core/labels/LabelFile.h"

#include "core/base/Error.h"
#include "core/labels/Formats.h"
#include "core/labels/RecordingName.h"
#include "core/labels/TableRecordings.h"
#include "core/tables/TableText.h"
#include "core/tables/Workbook.h"
#include "core/text/Text.h"

#include <QDir>

#include <cmath>

namespace refrain {
namespace {

LabelTable readLabelSheet(LabelSheet sheet, const QString& path, const LabelReadOptions& options)
{
    using enum ColumnRole;
    TableRecordings recordings(path, options);
    const ColumnMapping mapping = mapColumns(sheet, options, recordings);
    // A start alone marks points only if the format or the user says so. Otherwise the end has yet to be found.
    const bool marksPoints =
        !sheet.hasOwnHeadings || mapping.choices.columns.contains(Start) || mapping.choices.columns.contains(End);
    if (mapping[Start] ? mapping[End] || mapping[Duration] || marksPoints : isBirdClefHeader(sheet.header))
        return readMappedRows(std::move(sheet), mapping, recordings);
    if (!options.acceptsUnreadTable)
        fail(Tr::tr("does not say which columns hold the start and the end. Choose them in File ▸ Import labels, or "
                    "with --map start=COLUMN --map end=COLUMN. Its columns are: %1")
                 .arg(mapping.headings.join(", ")));
    return {.formatName = sheet.formatName,
            .mapping = mapping,
            .notes = {Tr::tr("Choose the columns that hold the start and the end.")}};
}

LabelTable readLabelText(const QString& text, const QString& path, const LabelReadOptions& options)
{
    if (QStringView(text).trimmed().isEmpty())
        fail(Tr::tr("is empty"));
    if (std::optional<LabelTable> table = readTextGrid(text, options))
        return std::move(*table);
    if (std::optional<LabelSheet> sheet = findLabelSheet(text))
        return readLabelSheet(std::move(*sheet), path, options);
    fail(Tr::tr("is not a label file that Refrain knows. A table needs columns for the start and the end in seconds, "
                "named onset_s and offset_s, for example."));
}

LabelTable readLabelWorkbook(const QByteArray& bytes, const QString& path, const LabelReadOptions& options)
{
    const std::vector<Worksheet> sheets = readWorkbook(bytes);
    QStringList names, labelled;
    for (const Worksheet& sheet : sheets) {
        names << sheet.name;
        if (sheets.size() > 1 && findSheet(sheet.text, isLabelHeader))
            labelled << sheet.name;
    }
    if (sheets.empty())
        fail(Tr::tr("is empty"));
    const QString wanted = options.worksheet.isEmpty() ? labelled.value(0, names.front()) : options.worksheet;
    const qsizetype chosen = names.contains(wanted) ? names.indexOf(wanted) : wanted.toInt() - qsizetype{1};
    if (chosen < 0 || chosen >= names.size())
        fail(Tr::tr("has no sheet “%1”. It has: %2").arg(wanted, names.join(", ")));
    LabelTable table;
    try {
        table = readLabelText(sheets[chosen].text, path, options);
    } catch (const Error& error) {
        if (!options.acceptsUnreadTable || sheets.size() == 1)
            throw;
        table.notes << error.what(); // Another sheet can then be chosen.
    }
    table.worksheets = names;
    table.worksheet = names.takeAt(chosen);
    if (options.worksheet.isEmpty() && !names.isEmpty())
        table.notes << Tr::tr("Only the sheet “%1” was read, and not: %2").arg(table.worksheet, names.join(", "));
    return table;
}

LabelTable readAnyFormat(const QByteArray& bytes, const QString& path, const LabelReadOptions& options)
{
    if (isWorkbook(bytes))
        return readLabelWorkbook(bytes, path, options);
    if (std::optional<LabelTable> table = readSonicVisualiser(bytes))
        return std::move(*table);
    return readLabelText(decodeTableText(bytes, options.encoding), path, options);
}

std::vector<Label> onOneTimeline(const LabelTable& table)
{
    const qsizetype recordings = recordingsIn(table).size();
    if (recordings > 1 && std::ranges::all_of(table.rows, [](const LabelRow& row) { return row.fileStartS == 0; }))
        fail(Tr::tr("These labels belong to %1 recordings, but this format holds only one. Choose a recording.")
                 .arg(recordings));
    std::vector<Label> labels;
    for (const LabelRow& row : table.rows) {
        Label& label = labels.emplace_back(row.label);
        label.onsetS += recordings > 1 ? row.fileStartS : 0;
        label.offsetS += recordings > 1 ? row.fileStartS : 0;
    }
    return labels;
}

QString describeLine(const SkippedLine& skipped)
{
    return Tr::tr("line %1: %2").arg(skipped.line).arg(skipped.reason);
}

} // namespace

LabelTable readLabelFile(const QString& path, const LabelReadOptions& options)
{
    const QByteArray bytes = readTableBytes(path);
    try {
        LabelTable table = readAnyFormat(bytes, path, options);
        table.path = path;
        if (table.rows.empty() && !table.skipped.empty() && !options.acceptsUnreadTable)
            fail(Tr::tr("has no label that can be read (%1)").arg(describeLine(table.skipped.front())));
        return table;
    } catch (const Error& error) {
        failOn(path, error.what());
    }
}

QStringList describeSkipped(const QString& path, const LabelTable& table)
{
    constexpr qsizetype listed = 5;
    QStringList messages;
    const QString file = QDir::toNativeSeparators(path);
    for (qsizetype i = 0; i < std::min<qsizetype>(listed, std::ssize(table.skipped)); ++i)
        messages << Tr::tr("%1: skipped %2").arg(file, describeLine(table.skipped[i]));
    if (std::ssize(table.skipped) > listed)
        messages << Tr::tr("%1: %2 lines were skipped in all").arg(file, QString::number(table.skipped.size()));
    for (const QString& note : table.notes)
        messages << file + ": " + note;
    return messages;
}

QStringList describeUnnamed(const QString& path, const LabelTable& table)
{
    const qsizetype unnamed =
        std::ranges::count_if(table.rows, [](const LabelRow& row) { return row.label.name.isEmpty(); });
    if (unnamed == 0)
        return {};
    return {QDir::toNativeSeparators(path) + ": " +
            Tr::tr("labels without a name: %L1 of %L2").arg(unnamed).arg(table.rows.size())};
}

QString describeReading(const QString& path, const LabelTable& table)
{
    const QString file = QDir::toNativeSeparators(path) + ": " + table.formatName;
    if (!table.mapping.headings.isEmpty())
        return file + ": " + describeMapping(table.mapping);
    return table.nameColumn.isEmpty() ? file : file + ": " + Tr::tr("tier “%1”").arg(table.nameColumn);
}

bool involvedAChoice(const LabelTable& table)
{
    const ColumnMapping& mapping = table.mapping;
    const bool hasPlainName = table.nameColumn == "label" || table.choicesAreTiers;
    return mapping.isRemembered || mapping.convertsUnits() || !mapping.speciesColumns.empty() ||
           (table.nameColumnChoices.size() > 1 && !hasPlainName);
}

QByteArray writeLabels(const LabelTable& table, LabelFormat format)
{
    switch (format) {
    case LabelFormat::Raven:
        return writeRaven(table).toUtf8();
    case LabelFormat::Audacity:
        return writeAudacity(onOneTimeline(table)).toUtf8();
    case LabelFormat::TextGrid:
        return writeTextGrid(onOneTimeline(table), table.durationS).toUtf8();
    case LabelFormat::Csv:
        break;
    }
    return writeCsvLabels(table);
}

bool addRow(LabelTable& table, LabelRow row, int line)
{
    const bool inRange = std::abs(row.label.onsetS) <= latestTimeS && std::abs(row.label.offsetS) <= latestTimeS;
    if (!inRange || row.label.offsetS < row.label.onsetS) {
        table.skipped.push_back(
            {line, inRange ? Tr::tr("the label ends before it starts") : Tr::tr("the time is beyond 30 years")});
        return false;
    }
    table.rows.push_back(std::move(row));
    return true;
}

void setBand(Label& label, std::optional<double> lowHz, std::optional<double> highHz)
{
    if (lowHz < 0.0)
        lowHz.reset();
    if (highHz < 0.0)
        highHz.reset();
    if (lowHz && highHz && *lowHz > *highHz)
        std::swap(lowHz, highHz);
    const bool none = (lowHz == 0.0 && highHz == 0.0) || !std::isfinite(lowHz.value_or(0) + highHz.value_or(0));
    label.lowHz = none ? std::nullopt : lowHz;
    label.highHz = none ? std::nullopt : highHz;
}

SkippedLine notATime(int line, const QString& cell)
{
    return {line, cell.isEmpty() ? Tr::tr("a time is missing") : Tr::tr("“%1” is not a time").arg(cell.left(40))};
}

} // namespace refrain
