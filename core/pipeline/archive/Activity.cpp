#include "core/pipeline/archive/Activity.h"

#include "core/audio/StartTime.h"
#include "core/base/TimeGrid.h"
#include "core/tables/Table.h"
#include "core/text/Text.h"

#include <QFileInfo>
#include <QTimeZone>

#include <numeric>

namespace refrain {
namespace {

using ResultFile = ArchiveResults::File;
constexpr qint64 hourS = 3600;

QDateTime readingAt(qint64 clockS)
{
    return QDateTime::fromSecsSinceEpoch(clockS, Qt::UTC);
}

/// Brings the recordings' clocks to the zone that is shown.
class ShownClock {
public:
    ShownClock(std::span<const ResultFile> files, const ActivitySettings& settings)
        : shown_(timeZoneNamed(settings.zone)), assumed_(timeZoneNamed(settings.clockZone))
    {
        if (shown_.isValid())
            return;
        std::map<std::optional<int>, Index> uses;
        for (const ResultFile& file : files)
            uses[file.utcOffsetS] += file.clockS ? 1 : 0;
        const auto commonest = std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; });
        const std::optional<int> offsetS = commonest == uses.end() ? std::nullopt : commonest->first;
        shown_ = !offsetS ? assumed_ : *offsetS == 0 ? QTimeZone::utc() : QTimeZone(*offsetS);
    }

    /// Qt names a zone that it made from whole hours "UTC-08".
    QString zone() const
    {
        const QString id = shown_.id();
        return id.startsWith("UTC") && id.size() == 6 ? id + ":00" : id;
    }

    /// Returns how far the file's clock is ahead of UTC, or of the unknown zone, if the two can be related.
    std::optional<qint64> leadS(const ResultFile& file, double clockS) const
    {
        if (!shown_.isValid())
            return file.utcOffsetS ? std::nullopt : std::optional<qint64>(0);
        if (file.utcOffsetS || !assumed_.isValid())
            return file.utcOffsetS;
        return offsetAtReading(assumed_, static_cast<qint64>(clockS));
    }

    /// Returns the start of the hour that holds the middle of this quarter of a file's clock, as a reading of the shown
    /// clock.
    qint64 hourOf(qint64 quarter, qint64 fileLeadS) const
    {
        const qint64 utcS = quarter * quarterHourS + quarterHourS / 2 - fileLeadS;
        const qint64 shownS = utcS + (shown_.isValid() ? shown_.offsetFromUtc(readingAt(utcS)) : 0);
        return shownS - (shownS % hourS + hourS) % hourS;
    }

    /// Whether the quarters of a file's clock each lie within one shown hour.
    bool fitsQuarters(double clockS, qint64 fileLeadS) const
    {
        const int shownLeadS = shown_.isValid() ? shown_.offsetFromUtc(readingAt(static_cast<qint64>(clockS))) : 0;
        return (shownLeadS - fileLeadS) % quarterHourS == 0;
    }

private:
    QTimeZone shown_;
    QTimeZone assumed_;
};

/// A cell, while it is being added up.
struct CellSum {
    ActivityCell cell;
    Index mostInQuarter = 0;

    void add(Index file, const ArchiveResults::Tally& tally)
    {
        cell.count += tally.count;
        if (tally.count > mostInQuarter) {
            mostInQuarter = tally.count;
            cell.spot = {file, tally.firstOnsetS, tally.firstOffsetS};
        }
    }
};

QDate monthOf(QDate day)
{
    return day.addDays(1 - day.day());
}

struct ActivitySums {
    struct Month {
        double recordedS = 0;
        std::map<Index, CellSum> names;
    };
    std::map<qint64, CellSum> hours;
    std::map<QDate, Month> months;

    void add(Index index, const ResultFile& file, double clockS, const std::function<qint64(qint64)>& hourOf,
             std::optional<Index> onlyName)
    {
        constexpr double glimpseS = 10;
        std::map<qint64, std::pair<CellSum*, Month*>> quarters;
        const TimeGrid grid{-clockS, quarterHourS};
        for (Index quarter = grid.cellAt(0); grid.edge(static_cast<double>(quarter)) < file.durationS; ++quarter) {
            const double fromS = std::max(grid.edge(static_cast<double>(quarter)), 0.0);
            const double toS = std::min(grid.edge(static_cast<double>(quarter + 1)), file.durationS);
            const qint64 hourStartS = hourOf(quarter);
            const auto [hour, month] =
                quarters[quarter] = {&hours[hourStartS], &months[monthOf(readingAt(hourStartS).date())]};
            for (const auto& [beginS, endS] : file.listened(fromS, toS)) {
                hour->cell.recordedS += endS - beginS;
                month->recordedS += endS - beginS;
                if (hour->cell.spot.file < 0)
                    hour->cell.spot = {index, beginS, std::min(beginS + glimpseS, file.durationS)};
            }
        }
        for (const ArchiveResults::Tally& tally : file.tallies) {
            const auto found = quarters.find(tally.quarter);
            if (found == quarters.end())
                continue;
            found->second.second->names[tally.name].add(index, tally);
            if (onlyName.value_or(tally.name) == tally.name)
                found->second.first->add(index, tally);
        }
    }
};

void layOutHours(Activity& activity, const ActivitySums& sums)
{
    constexpr qint64 longestShownGapDays = 92;
    for (const auto& [startS, sum] : sums.hours) {
        const QDateTime start = readingAt(startS);
        if (activity.days.empty() || activity.days.back().daysTo(start.date()) > longestShownGapDays)
            activity.days.push_back(start.date());
        while (activity.days.back() < start.date())
            activity.days.push_back(activity.days.back().addDays(1));
        activity.hours.resize(activity.days.size() * Activity::hoursPerDay);
        activity.hours[activity.hours.size() - Activity::hoursPerDay + start.time().hour()] = sum.cell;
    }
}

void layOutMonths(Activity& activity, ActivitySums& sums, const QStringList& names)
{
    std::vector<Index> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, naturallyBefore, [&](Index name) { return names[name]; });
    for (const Index name : order)
        activity.names << names[name];
    for (const QDate day : activity.days)
        if (activity.months.empty() || activity.months.back() != monthOf(day))
            activity.months.push_back(monthOf(day));
    for (const QDate first : activity.months) {
        ActivitySums::Month& month = sums.months[first];
        for (const Index name : order) {
            activity.namesByMonth.push_back(month.names[name].cell);
            activity.namesByMonth.back().recordedS = month.recordedS;
        }
    }
}

struct PlacedFile {
    double fromS = 0; ///< On a clock that all have in common.
    double toS = 0;
    QString path;
};

/// Returns the files that begin while an earlier one runs. Some slack allows for rounded names and drifting clocks.
QStringList overlappingFiles(std::vector<PlacedFile> files)
{
    constexpr double slackS = 10;
    std::ranges::stable_sort(files, {}, &PlacedFile::fromS);
    QStringList paths;
    for (double busyUntilS = -std::numeric_limits<double>::infinity(); const PlacedFile& file : files) {
        if (std::min(busyUntilS, file.toS) - file.fromS > slackS)
            paths << file.path;
        busyUntilS = std::max(busyUntilS, file.toS);
    }
    return paths;
}

void endWithRate(Table& table, const ActivityCell& cell)
{
    const bool recorded = cell.recordedS > 0;
    table.addRow(
        {Cell(cell.recordedS, 3), recorded ? Cell(cell.count) : Cell(), recorded ? Cell(cell.perHour(), 3) : Cell()});
}

} // namespace

Activity Activity::of(const ArchiveResults& results, const ActivitySettings& settings)
{
    const ShownClock clock(results.files, settings);
    const auto onlyName = settings.name ? std::optional<Index>(results.names.indexOf(*settings.name)) : std::nullopt;
    if (onlyName == -1)
        fail(Tr::tr("Nothing in the results is called “%1”.").arg(settings.name.value_or(QString())));
    ActivitySums sums;
    QStringList untimed, unrelated, rounded;
    std::vector<PlacedFile> placed;
    for (Index index = 0; index < std::ssize(results.files); ++index) {
        const ResultFile& file = results.files[index];
        if (!file.clockS) {
            untimed << file.path;
        } else if (const std::optional<qint64> leadS = clock.leadS(file, *file.clockS)) {
            sums.add(
                index, file, *file.clockS, [&](qint64 quarter) { return clock.hourOf(quarter, *leadS); }, onlyName);
            const double fromS = *file.clockS - static_cast<double>(*leadS);
            placed.push_back({fromS, fromS + file.durationS, file.path});
            if (!clock.fitsQuarters(*file.clockS, *leadS))
                rounded << file.path;
        } else {
            unrelated << file.path;
        }
    }

    Activity activity{results.holdsSpecies, settings.name, clock.zone(), results.notes};
    const auto note = [&](const QStringList& paths, const QString& text) {
        if (!paths.isEmpty())
            activity.notes << text.arg(QString::number(paths.size()), QString::number(results.files.size()),
                                       QFileInfo(paths.front()).fileName());
    };
    note(untimed, Tr::tr("Left out, with no clock time in the file or its name: %1 of %2 recordings, such as %3."));
    note(unrelated,
         activity.zone.isEmpty()
             ? Tr::tr("Left out until you give the zone of the others' clocks: %1 of %2 recordings, such as %3.")
             : Tr::tr("Left out until you give the zone of their clocks: %1 of %2 recordings, such as %3."));
    note(rounded, Tr::tr("Moved to this zone by the nearest quarter of an hour: %1 of %2 recordings, such as %3."));
    note(overlappingFiles(std::move(placed)),
         Tr::tr("Averaged with another recording of the same time: %1 of %2 recordings, such as %3."));
    layOutHours(activity, sums);
    layOutMonths(activity, sums, results.names);
    return activity;
}

QString Activity::zoneText() const
{
    return zone.isEmpty() ? Tr::tr("recorder's clock, zone unknown") : zone;
}

QString Activity::rateText() const
{
    return holdsSpecies ? Tr::tr("Detections per recorded hour") : Tr::tr("Units per recorded hour");
}

QByteArray Activity::hoursCsv() const
{
    Table table({"date", "hour", "zone", "recorded_s", "count", "per_hour"});
    for (std::size_t i = 0; i < hours.size(); ++i)
        endWithRate(table.add(days[i / hoursPerDay].toString(Qt::ISODate)).add(i % hoursPerDay).add(zone), hours[i]);
    return table.csv();
}

QByteArray Activity::monthsCsv() const
{
    Table table({"month", "label", "zone", "recorded_s", "count", "per_hour"});
    for (Index i = 0; i < std::ssize(namesByMonth); ++i)
        endWithRate(table.add(months[i / names.size()].toString("yyyy-MM")).add(names[i % names.size()]).add(zone),
                    namesByMonth[i]);
    return table.csv();
}

} // namespace refrain
