#include "core/pipeline/archive/RecordingsTable.h"

#include "core/audio/StartTime.h"
#include "core/labels/Csv.h"

#include <QDir>

namespace refrain {

ResultTable recordingsTable()
{
    return {"recordings.csv", "file,start_time,duration_s,sample_rate,warning\n"};
}

QByteArray recordingsRow(const Recording& recording, const QString& warning)
{
    const AudioInfo& info = recording.info;
    return csvLine({recording.path, info.startTime ? startTimeText(*info.startTime) : QString(),
                    csvNumber(info.durationS(), 6), QString::number(info.sampleRate), warning})
        .toUtf8();
}

bool holdsForeignTable(const QString& folder, const ResultTable& table)
{
    QFile file(QDir(folder).filePath(table.name));
    // A spreadsheet may have put a byte-order mark before the header, and another line break after it.
    return file.open(QIODevice::ReadOnly) && !file.read(table.header.size() + 3).contains(table.header.trimmed());
}

} // namespace refrain
