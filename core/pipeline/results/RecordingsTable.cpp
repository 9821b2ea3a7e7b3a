#include "core/pipeline/results/RecordingsTable.h"

#include "core/audio/StartTime.h"
#include "core/tables/Table.h"

#include <QDir>

namespace refrain {
namespace {

/// Removes the path from the start of a message, since the row has it in a column of its own.
QString withoutPath(const QString& message, const QString& path)
{
    const QString prefix = QDir::toNativeSeparators(path) + ": ";
    return message.startsWith(prefix) ? message.sliced(prefix.size()) : message;
}

/// Returns the times at which the recorder did not listen, such as "10 to 3600; 3610 to 7200".
QString pausesText(const AudioInfo& info)
{
    const auto seconds = [&](Index frame) {
        return QString::number(static_cast<double>(frame) / info.sampleRate, 'g', 12);
    };
    QStringList pauses;
    for (const Gap& gap : info.isTriggered ? QList<Gap>() : info.gaps)
        pauses << seconds(gap.begin) + " to " + seconds(gap.end);
    return pauses.join("; ");
}

Table emptyRecordings()
{
    return Table(
        {"file", "start_time", "duration_s", "sample_rate", "warning", "channel", "time_expansion", "pauses_s"});
}

Table emptySkipped()
{
    return Table({"file", "reason"});
}

} // namespace

ResultTable recordingsTable()
{
    return {"recordings.csv", emptyRecordings().header()};
}

QByteArray recordingsRow(const Recording& recording, int channel, const QString& warning)
{
    const AudioInfo& info = recording.info;
    Table table = emptyRecordings();
    table.addRow({recording.path, info.startTime ? startTimeText(*info.startTime) : QString(),
                  Cell(info.durationS(), 6), info.sampleRate, withoutPath(warning, recording.path),
                  info.channelFor(channel), info.timeExpansion, pausesText(info)});
    return table.takeRows();
}

ResultTable skippedTable()
{
    return {"skipped.csv", emptySkipped().header()};
}

QByteArray skippedRow(const QString& path, const QString& failure)
{
    Table table = emptySkipped();
    table.addRow({path, withoutPath(failure, path)});
    return table.takeRows();
}

bool holdsForeignTable(const QString& folder, const ResultTable& table)
{
    QFile file(QDir(folder).filePath(table.name));
    if (!file.open(QIODevice::ReadOnly))
        return false;
    // A spreadsheet may have put a byte-order mark before the header. Columns are only ever added at the end.
    constexpr qsizetype tellingColumns = 5;
    const QByteArray start = table.header.trimmed().split(',').mid(0, tellingColumns).join(',');
    return !file.read(start.size() + 3).contains(start);
}

} // namespace refrain
