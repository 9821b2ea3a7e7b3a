#include "core/scene/charts/Activity.h"

#include "core/pipeline/units/UnitStage.h"
#include "core/tables/Csv.h"
#include "core/text/Text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTimeZone>

namespace refrain {
namespace {

using ResultFile = ArchiveResults::File;
constexpr qint64 hourS = 3600;

QTimeZone zoneNamed(const QString& name)
{
    if (name.isEmpty())
        return {};
    static const QRegularExpression wholeHours(R"(^(UTC[+-])(\d\d?)$)");
    const QRegularExpressionMatch hours = wholeHours.match(name);
    const QString id = hours.hasMatch() ? hours.captured(1) + hours.captured(2).rightJustified(2, '0') + ":00" : name;
    // QTimeZone itself takes almost any word, as a POSIX rule for UTC.
    if (!QTimeZone::availableTimeZoneIds().contains(id.toUtf8()))
        fail(Tr::tr("There is no time zone “%1”. Write it like UTC, UTC-08:00 or Pacific/Honolulu.").arg(name));
    return QTimeZone(id.toUtf8());
}

QDateTime readingAt(qint64 clockS)
{
    return QDateTime::fromSecsSinceEpoch(clockS, Qt::UTC);
}

/// Brings the recordings' clocks to the zone that is shown.
class ShownClock {
public:
    ShownClock(std::span<const ResultFile> files, const ActivitySettings& settings)
        : shown_(zoneNamed(settings.zone)), assumed_(zoneNamed(settings.clockZone))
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

    /// How far the file's clock is ahead of UTC, or of the unknown zone. Nothing if the two cannot be related.
    std::optional<qint64> leadS(const ResultFile& file, double clockS) const
    {
        if (!shown_.isValid())
            return file.utcOffsetS ? std::nullopt : std::optional<qint64>(0);
        if (file.utcOffsetS || !assumed_.isValid())
            return file.utcOffsetS;
        // The second look settles which side of a change to summer time the reading lies on.
        const auto reading = static_cast<qint64>(clockS);
        return assumed_.offsetFromUtc(readingAt(reading - assumed_.offsetFromUtc(readingAt(reading))));
    }

    /// The start of the hour that holds this quarter of a file's clock, as a reading of the shown clock.
    qint64 hourOf(qint64 quarter, qint64 fileLeadS) const
    {
        const qint64 utcS = quarter * quarterHourS - fileLeadS;
        const qint64 shownS = utcS + (shown_.isValid() ? shown_.offsetFromUtc(readingAt(utcS)) : 0);
        return shownS - (shownS % hourS + hourS) % hourS;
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
            cell.spot = {file, {tally.firstOnsetS, tally.firstOffsetS}};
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

    void add(Index place, const ResultFile& file, double clockS, const std::function<qint64(qint64)>& hourOf,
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
            hour->cell.recordedS += toS - fromS;
            month->recordedS += toS - fromS;
            if (hour->cell.spot.file < 0)
                hour->cell.spot = {place, {fromS, std::min(fromS + glimpseS, file.durationS)}};
        }
        for (const ArchiveResults::Tally& tally : file.tallies) {
            const auto found = quarters.find(tally.quarter);
            if (found == quarters.end())
                continue;
            found->second.second->names[tally.name].add(place, tally);
            if (onlyName.value_or(tally.name) == tally.name)
                found->second.first->add(place, tally);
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

void layOutMonths(Activity& activity, ActivitySums& sums)
{
    for (const QDate day : activity.days)
        if (activity.months.empty() || activity.months.back() != monthOf(day))
            activity.months.push_back(monthOf(day));
    for (const QDate first : activity.months) {
        ActivitySums::Month& month = sums.months[first];
        for (const LegendEntry& name : activity.names) {
            activity.namesByMonth.push_back(month.names[name.column].cell);
            activity.namesByMonth.back().recordedS = month.recordedS;
        }
    }
}

std::vector<LegendEntry> colouredNames(const QStringList& names, const Swatches& known)
{
    constexpr int mostTypes = 1000;
    std::vector<LegendEntry> entries;
    for (const QString& name : names)
        entries.push_back({name, known.ofName(name), static_cast<int>(entries.size())});
    std::ranges::sort(entries, naturallyBefore, &LegendEntry::name);
    if (std::ranges::none_of(entries, [](const LegendEntry& entry) { return entry.swatch.grey; }))
        return entries;
    QHash<QString, int> types;
    for (int type = 0; type < mostTypes; ++type)
        types[typeName(type)] = type;
    const bool typed = std::ranges::all_of(names, [&](const QString& name) { return types.contains(name); });
    for (int rank = 0; LegendEntry & entry : entries)
        entry.swatch = {typed ? types[entry.name] : rank++};
    return entries;
}

struct PlacedFile {
    double fromS = 0; ///< On a clock that all have in common.
    double toS = 0;
    QString path;
};

/// Those that begin while an earlier one runs. Names give whole seconds, and clocks drift.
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

QStringList rateCells(const ActivityCell& cell)
{
    const bool recorded = cell.recordedS > 0;
    return {csvNumber(cell.recordedS, 3), recorded ? QString::number(cell.count) : QString(),
            recorded ? csvNumber(cell.perHour(), 3) : QString()};
}

} // namespace

Activity Activity::of(const ArchiveResults& results, const ActivitySettings& settings, const Swatches& known)
{
    const ShownClock clock(results.files, settings);
    const auto onlyName = settings.name ? std::optional<Index>(results.names.indexOf(*settings.name)) : std::nullopt;
    if (onlyName == -1)
        fail(Tr::tr("Nothing in the results is called “%1”.").arg(settings.name.value_or(QString())));
    ActivitySums sums;
    QStringList untimed, unrelated;
    std::vector<PlacedFile> placed;
    for (Index place = 0; place < std::ssize(results.files); ++place) {
        const ResultFile& file = results.files[place];
        if (!file.clockS) {
            untimed << file.path;
        } else if (const std::optional<qint64> leadS = clock.leadS(file, *file.clockS)) {
            sums.add(
                place, file, *file.clockS, [&](qint64 quarter) { return clock.hourOf(quarter, *leadS); }, onlyName);
            const double fromS = *file.clockS - static_cast<double>(*leadS);
            placed.push_back({fromS, fromS + file.durationS, file.path});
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
    note(overlappingFiles(std::move(placed)),
         Tr::tr("Averaged with another recording of the same time: %1 of %2 recordings, such as %3."));
    activity.names = colouredNames(results.names, known);
    layOutHours(activity, sums);
    layOutMonths(activity, sums);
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
    QString table = "date,hour,zone,recorded_s,count,per_hour\n";
    for (std::size_t i = 0; i < hours.size(); ++i)
        table +=
            csvLine(QStringList{days[i / hoursPerDay].toString(Qt::ISODate), QString::number(i % hoursPerDay), zone} +
                    rateCells(hours[i]));
    return table.toUtf8();
}

QByteArray Activity::monthsCsv() const
{
    QString table = "month,label,zone,recorded_s,count,per_hour\n";
    for (std::size_t i = 0; i < namesByMonth.size(); ++i)
        table += csvLine(QStringList{months[i / names.size()].toString("yyyy-MM"), names[i % names.size()].name, zone} +
                         rateCells(namesByMonth[i]));
    return table.toUtf8();
}

} // namespace refrain
