#include "core/pipeline/archive/ArchiveResults.h"

#include "core/audio/StartTime.h"
#include "core/labels/RecordingName.h"
#include "core/pipeline/results/RecordingsTable.h"
#include "core/tables/TableStream.h"
#include "core/text/Text.h"

#include <QDir>
#include <QRegularExpression>

namespace refrain {
namespace {

enum ListedColumn { ListedPath, ListedStart, ListedDuration, ListedPauses };
enum SoundColumn { SoundFile, SoundOnset, SoundOffset, SoundName };

TableStream soundRows(const QString& path, const Task& task)
{
    return {path, {"file", "onset_s", "offset_s", "label"}, task};
}

void readClock(ArchiveResults::File& file, const TableStream& row)
{
    const QString text = row.text(ListedStart);
    if (text.isEmpty() || text == "NA") // As R writes an empty cell.
        return;
    const QDateTime start = parseStartTime(text);
    if (!start.isValid())
        row.refuse(ListedStart, Tr::tr("Write it like 2024-01-31T18:30:00, with Z or -08:00 after it for a zone."));
    file.clockS = static_cast<double>(start.toMSecsSinceEpoch()) / 1000 + start.offsetFromUtc();
    if (hasZone(start))
        file.utcOffsetS = start.offsetFromUtc();
}

void readPauses(ArchiveResults::File& file, const TableStream& row)
{
    static const QRegularExpression form(R"(^\s*(\d+(?:\.\d+)?) to (\d+(?:\.\d+)?)\s*$)");
    const QString text = row.has(ListedPauses) ? row.text(ListedPauses) : QString();
    if (text == "NA")
        return;
    double reachedS = 0;
    for (const QString& pause : text.split(';', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch found = form.match(pause);
        const double fromS = found.captured(1).toDouble(), toS = found.captured(2).toDouble();
        if (!found.hasMatch() || fromS < reachedS || toS < fromS)
            row.refuse(ListedPauses,
                       Tr::tr("Write the pauses in seconds and in order, like 10 to 3600; 3610 to 7200."));
        file.pausesS.emplace_back(fromS, reachedS = toS);
    }
}

std::vector<ArchiveResults::File> readListedFiles(const QString& path, const Task& task)
{
    constexpr double longestS = 366 * 24 * 3600.0;
    std::vector<ArchiveResults::File> files;
    QSet<QString> listed;
    for (TableStream rows(path, {"file", "start_time", "duration_s"}, task, {"pauses_s"}); rows.next();) {
        ArchiveResults::File file{rows.text(ListedPath), rows.number(ListedDuration)};
        if (file.durationS < 0 || file.durationS > longestS)
            rows.refuse(ListedDuration, Tr::tr("A recording lasts up to 366 days."));
        if (listed.contains(file.path))
            rows.refuse(ListedPath, Tr::tr("An earlier row has it too."));
        listed << file.path;
        readClock(file, rows);
        readPauses(file, rows);
        files.push_back(std::move(file));
    }
    return files;
}

void countSound(ArchiveResults::File& file, double clockS, Index name, const TableStream& row)
{
    const double onsetS = std::max(row.number(SoundOnset), 0.0);
    if (onsetS >= file.durationS) // Someone has cut the recording short in its table.
        return;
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

/// Returns the recordings that have rows but are not listed.
QSet<QString> countSounds(ArchiveResults& results, TableStream& rows)
{
    QHash<QString, ArchiveResults::File*> files;
    for (ArchiveResults::File& file : results.files)
        files[file.path] = &file;
    QSet<QString> unlisted;
    QHash<QByteArray, Index> names;
    QByteArray fileCell;
    ArchiveResults::File* file = nullptr;
    while (rows.next()) {
        if (fileCell.isEmpty() || rows.raw(SoundFile) != QByteArrayView(fileCell)) {
            fileCell = rows.raw(SoundFile).toByteArray();
            const QString path = rows.text(SoundFile);
            if (path.isEmpty())
                rows.refuse(SoundFile, Tr::tr("Each row must name its recording."));
            file = files.value(path);
            if (!file)
                unlisted << path;
        }
        if (!file)
            continue;
        if (std::exchange(file->lastRow, rows.position()) < 0)
            file->firstRow = rows.position();
        const QByteArrayView cell = rows.raw(SoundName);
        auto name = names.constFind(QByteArray::fromRawData(cell.data(), cell.size()));
        if (name == names.constEnd()) { // One name may be both in quotation marks and not.
            const QString text = rows.text(SoundName);
            if (!results.names.contains(text))
                results.names << text;
            name = names.insert(cell.toByteArray(), results.names.indexOf(text));
        }
        if (const std::optional<double> clockS = file->clockS)
            countSound(*file, *clockS, *name, rows);
    }
    return unlisted;
}

/// Taking a recording off the list leaves it out. A path that was changed in one table only would pass for silence.
QString noteOnUnlisted(const ArchiveResults& results, const QSet<QString>& unlisted)
{
    QHash<QString, QString> unheard;
    for (const ArchiveResults::File& file : results.files)
        if (file.lastRow < 0)
            unheard[recordingKey(file.path)] = file.path;
    const bool noneHeard = std::ssize(results.files) > 0 && results.names.isEmpty();
    for (const QString& path : unlisted)
        if (noneHeard && unheard.contains(recordingKey(path)))
            failOn(results.table, Tr::tr("has rows for %1, where %2 has %3. Write it the same way in both.")
                                      .arg(path, recordingsTable().name, unheard[recordingKey(path)]));
    return Tr::tr("Left out, as %1 does not list them: the rows of %2 recordings, such as %3.")
        .arg(recordingsTable().name, QString::number(unlisted.size()), baseName(std::ranges::min(unlisted)));
}

} // namespace

std::vector<std::pair<double, double>> ArchiveResults::File::listened(double fromS, double toS) const
{
    std::vector<std::pair<double, double>> parts;
    auto pause = std::ranges::upper_bound(pausesS, fromS, {}, &std::pair<double, double>::second);
    for (; pause != pausesS.end() && pause->first < toS; fromS = pause++->second)
        if (pause->first > fromS)
            parts.emplace_back(fromS, pause->first);
    if (fromS < toS)
        parts.emplace_back(fromS, toS);
    return parts;
}

ArchiveResults ArchiveResults::read(const QString& folder, const Task& task)
{
    constexpr qint64 spreadsheetRows = 1 << 20;
    const QDir directory(folder);
    if (!directory.exists(recordingsTable().name))
        failOn(folder, Tr::tr("holds no finished results: it has no %1. Run a model over an archive first.")
                           .arg(recordingsTable().name));
    ArchiveResults results{.holdsSpecies = directory.exists(detectionsTableName),
                           .files = readListedFiles(directory.filePath(recordingsTable().name), task.silent())};
    results.table = directory.absoluteFilePath(results.holdsSpecies ? detectionsTableName : "units.csv");
    results.tableStamp = fileStamp(results.table);
    TableStream rows = soundRows(results.table, task);
    if (const QSet<QString> unlisted = countSounds(results, rows); !unlisted.isEmpty())
        results.notes << noteOnUnlisted(results, unlisted);
    if (rows.rowNumber() == spreadsheetRows)
        results.notes << Tr::tr("%1 has just as many rows as a spreadsheet can hold. If one saved it, the later rows "
                                "are lost and their hours look silent: run the model again.")
                             .arg(baseName(results.table));
    return results;
}

Labels ArchiveResults::labelsOf(Index file, double fromS, double toS, const Task& task) const
{
    if (fileStamp(table) != tableStamp)
        failOn(table, Tr::tr("has changed since it was read. Open the results again."));
    Labels labels;
    if (files[file].lastRow < 0)
        return labels;
    TableStream rows = soundRows(table, task);
    rows.seek(files[file].firstRow);
    while (rows.next() && rows.position() <= files[file].lastRow)
        if (rows.text(SoundFile) == files[file].path)
            if (const double onsetS = rows.number(SoundOnset); onsetS >= fromS && onsetS < toS)
                labels.push_back({{onsetS, rows.number(SoundOffset), rows.text(SoundName)}});
    return labels;
}

} // namespace refrain
