#include "core/pipeline/archive/ArchiveResults.h"

#include "core/pipeline/archive/RecordingsTable.h"
#include "core/pipeline/archive/TableStream.h"
#include "core/text/Text.h"

#include <QDir>
#include <QRegularExpression>

namespace refrain {
namespace {

enum SoundColumn { SoundFile, SoundOnset, SoundOffset, SoundName };

TableStream soundRows(const QString& path, const Task& task)
{
    return {path, {"file", "onset_s", "offset_s", "label"}, task};
}

std::vector<ArchiveResults::File> readListedFiles(const QString& path, const Task& task)
{
    enum Column { Path, Start, Duration };
    constexpr double longestS = 10 * 366 * 24 * 3600.0;
    static const QRegularExpression zone(R"((Z|[+-]\d\d:\d\d)$)");
    std::vector<ArchiveResults::File> files;
    for (TableStream rows(path, {"file", "start_time", "duration_s"}, task); rows.next();) {
        ArchiveResults::File& file = files.emplace_back(ArchiveResults::File{rows.text(Path), rows.number(Duration)});
        if (file.durationS < 0 || file.durationS > longestS)
            rows.refuse(Duration);
        const QString text = rows.text(Start);
        if (text.isEmpty())
            continue;
        // A time without a zone is read as UTC, so that this computer's zone has no say.
        const bool zoned = text.contains(zone);
        const QDateTime start = QDateTime::fromString(zoned ? text : text + 'Z', Qt::ISODateWithMs);
        if (!start.isValid())
            rows.refuse(Start);
        file.clockS = static_cast<double>(start.toMSecsSinceEpoch()) / 1000 + start.offsetFromUtc();
        if (zoned)
            file.utcOffsetS = start.offsetFromUtc();
    }
    return files;
}

void countSound(ArchiveResults::File& file, double clockS, Index name, const TableStream& row)
{
    const double onsetS = std::clamp(row.number(SoundOnset), 0.0, std::max(file.durationS - 0.001, 0.0));
    const auto quarter = static_cast<qint64>(std::floor((clockS + onsetS) / quarterHourS));
    // Rows come in order of time, so the quarter's tallies are the last ones. Any other order only makes more of them.
    auto tally = file.tallies.rbegin();
    while (tally != file.tallies.rend() && tally->quarter == quarter && tally->name != name)
        ++tally;
    if (tally != file.tallies.rend() && tally->quarter == quarter)
        ++tally->count;
    else
        file.tallies.push_back({quarter, name, 1, onsetS, row.number(SoundOffset)});
}

} // namespace

ArchiveResults ArchiveResults::read(const QString& folder, const Task& task)
{
    const QDir place(folder);
    if (!place.exists(recordingsTable().name))
        failOn(folder, Tr::tr("holds no finished results: it has no %1. Run a model over an archive first.")
                           .arg(recordingsTable().name));
    ArchiveResults results{.holdsSpecies = place.exists(detectionsTableName),
                           .files = readListedFiles(place.filePath(recordingsTable().name), task.silent())};
    results.table = place.absoluteFilePath(results.holdsSpecies ? detectionsTableName : "units.csv");
    QHash<QString, File*> files;
    for (File& file : results.files)
        files[file.path] = &file;

    QHash<QByteArray, Index> names;
    QByteArray fileCell;
    File* file = nullptr;
    for (TableStream rows = soundRows(results.table, task); rows.next();) {
        if (!file || rows.raw(SoundFile) != QByteArrayView(fileCell)) {
            fileCell = rows.raw(SoundFile).toByteArray();
            file = files.value(rows.text(SoundFile));
            if (!file)
                failOn(results.table, Tr::tr("has rows for %1, which %2 does not list. Run the model again.")
                                          .arg(rows.text(SoundFile), recordingsTable().name));
        }
        if (std::exchange(file->lastRow, rows.position()) < 0)
            file->firstRow = rows.position();
        const QByteArrayView cell = rows.raw(SoundName);
        auto name = names.constFind(QByteArray::fromRawData(cell.data(), cell.size()));
        if (name == names.constEnd()) {
            name = names.insert(cell.toByteArray(), results.names.size());
            results.names << rows.text(SoundName);
        }
        if (const std::optional<double> clockS = file->clockS)
            countSound(*file, *clockS, *name, rows);
    }
    return results;
}

Labels ArchiveResults::labelsOf(Index file, double fromS, double toS, const Task& task) const
{
    Labels labels;
    TableStream rows = soundRows(table, task);
    rows.seek(files[file].firstRow);
    while (rows.next() && rows.position() <= files[file].lastRow)
        if (const double onsetS = rows.number(SoundOnset);
            onsetS >= fromS && onsetS < toS && rows.text(SoundFile) == files[file].path)
            labels.push_back({{onsetS, rows.number(SoundOffset), rows.text(SoundName)}});
    return labels;
}

} // namespace refrain
