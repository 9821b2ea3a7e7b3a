#include "core/labels/LabelFile.h"

#include "core/base/Error.h"
#include "core/labels/Formats.h"
#include "core/labels/RecordingName.h"
#include "core/tables/TableText.h"
#include "core/text/Text.h"

#include <QDir>

#include <cmath>

namespace refrain {
namespace {

LabelTable readAnyFormat(const QByteArray& bytes, const LabelReadOptions& options)
{
    if (std::optional<LabelTable> table = readSonicVisualiser(bytes))
        return std::move(*table);
    const QString text = decodeTableText(bytes);
    if (QStringView(text).trimmed().isEmpty())
        fail(Tr::tr("is empty"));
    if (std::optional<LabelTable> table = readTextGrid(text, options))
        return std::move(*table);
    if (std::optional<Sheet> sheet = findSheet(text, isLabelHeader)) {
        if (isBirdClefHeader(sheet->header))
            return readBirdClef(*sheet, options);
        return isRavenHeader(sheet->header) ? readRaven(std::move(*sheet), options)
                                            : readIntervalTable(*sheet, options);
    }
    if (std::optional<LabelTable> table = readAudacity(text))
        return std::move(*table);
    fail(Tr::tr("is not a label file that Refrain knows. A table needs columns for the start and the end in seconds, "
                "named onset_s and offset_s, for example."));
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

bool isLabelHeader(const Header& header)
{
    return isIntervalHeader(header) || isBirdClefHeader(header);
}

LabelTable readLabelFile(const QString& path, const LabelReadOptions& options)
{
    const QByteArray bytes = readTableBytes(path);
    try {
        LabelTable table = readAnyFormat(bytes, options);
        if (table.rows.empty() && !table.skipped.empty())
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
    return messages;
}

QByteArray writeLabels(const LabelTable& table, LabelFormat format)
{
    switch (format) {
    case LabelFormat::Raven:
        return writeRaven(table).toUtf8();
    case LabelFormat::Audacity:
        return writeAudacity(onOneTimeline(table)).toUtf8();
    case LabelFormat::TextGrid:
        return writeTextGrid(onOneTimeline(table)).toUtf8();
    case LabelFormat::Csv:
        break;
    }
    return writeIntervalTable(table);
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
    if (lowHz && highHz && *lowHz > *highHz)
        std::swap(lowHz, highHz);
    const bool none = (lowHz == 0.0 && highHz == 0.0) || !std::isfinite(lowHz.value_or(0) + highHz.value_or(0));
    label.lowHz = none || lowHz < 0.0 ? std::nullopt : lowHz; // Audacity writes -1 for an open end.
    label.highHz = none || highHz < 0.0 ? std::nullopt : highHz;
}

SkippedLine notATime(int line, const QString& cell)
{
    return {line, cell.isEmpty() ? Tr::tr("a time is missing") : Tr::tr("“%1” is not a time").arg(cell.left(40))};
}

} // namespace refrain
