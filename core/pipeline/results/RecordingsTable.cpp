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

Table emptyRecordings()
{
    return Table({"file", "start_time", "duration_s", "sample_rate", "warning"});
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

QByteArray recordingsRow(const Recording& recording, const QString& warning)
{
    const AudioInfo& info = recording.info;
    Table table = emptyRecordings();
    table.addRow({recording.path, info.startTime ? startTimeText(*info.startTime) : QString(),
                  Cell(info.durationS(), 6), info.sampleRate, withoutPath(warning, recording.path)});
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
    // A spreadsheet may have put a byte-order mark before the header, and another line break after it.
    return file.open(QIODevice::ReadOnly) && !file.read(table.header.size() + 3).contains(table.header.trimmed());
}

} // namespace refrain
