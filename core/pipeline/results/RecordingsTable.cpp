#include "core/pipeline/results/RecordingsTable.h"

#include "core/audio/StartTime.h"
#include "core/tables/Csv.h"

#include <QDir>

namespace refrain {
namespace {

/// The row has it already.
QString withoutPath(const QString& message, const QString& path)
{
    const QString prefix = QDir::toNativeSeparators(path) + ": ";
    return message.startsWith(prefix) ? message.sliced(prefix.size()) : message;
}

} // namespace

ResultTable recordingsTable()
{
    return {"recordings.csv", "file,start_time,duration_s,sample_rate,warning\n"};
}

QByteArray recordingsRow(const Recording& recording, const QString& warning)
{
    const AudioInfo& info = recording.info;
    return csvLine({recording.path, info.startTime ? startTimeText(*info.startTime) : QString(),
                    csvNumber(info.durationS(), 6), QString::number(info.sampleRate),
                    withoutPath(warning, recording.path)})
        .toUtf8();
}

ResultTable skippedTable()
{
    return {"skipped.csv", "file,reason\n"};
}

QByteArray skippedRow(const QString& path, const QString& failure)
{
    return csvLine({path, withoutPath(failure, path)}).toUtf8();
}

bool holdsForeignTable(const QString& folder, const ResultTable& table)
{
    QFile file(QDir(folder).filePath(table.name));
    // A spreadsheet may have put a byte-order mark before the header, and another line break after it.
    return file.open(QIODevice::ReadOnly) && !file.read(table.header.size() + 3).contains(table.header.trimmed());
}

} // namespace refrain
