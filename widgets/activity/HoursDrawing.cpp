#include "core/base/Parallel.h"
#include "core/text/Text.h"
#include "widgets/activity/ActivityDrawings.h"
#include "widgets/activity/ActivityPen.h"

namespace refrain {
namespace {

constexpr int dayHours = Activity::hoursPerDay;

/// Returns a round rate that few hours exceed, so that a few seconds of song at a file's end do not set the scale.
double topRate(const Activity& activity)
{
    std::vector<double> rates;
    for (const ActivityCell& cell : activity.hours)
        if (cell.count > 0)
            rates.push_back(cell.perHour());
    std::ranges::sort(rates);
    const double high = rates.empty() ? 1 : rates[rates.size() * 98 / 100], step = roundStep(high / 10);
    return std::ceil(high / step) * step;
}

QStringList rateLines(const Activity& activity)
{
    const QStringList words = activity.rateText().split(' ');
    return {words.first(words.size() / 2).join(' '), words.sliced(words.size() / 2).join(' ')};
}

void paintHoursKey(const ActivityPen& pen, const QRectF& area, const Activity& activity, double top)
{
    constexpr int shades = 48;
    const QRectF bar(area.left(), area.top() + 2.5 * pen.line, 0.7 * pen.line, area.height() - 5 * pen.line);
    for (double row = 0.5; const QString& text : rateLines(activity))
        pen.write(area.topLeft() + QPointF(0, row++ * pen.line), Qt::AlignLeft, text);
    for (int i = 0; i < shades; ++i)
        pen.painter.fillRect(bar.adjusted(0, 0, 0, -bar.height() * i / shades), pen.rateColour((i + 0.5) / shades));
    pen.write(bar.topLeft() + QPointF(pen.line, pen.line / 3), Qt::AlignLeft, "≥ " + rateNumber(top));
    pen.write(bar.bottomLeft() + QPointF(pen.line, -pen.line / 3), Qt::AlignLeft, "> 0");
    pen.painter.fillRect(pen.keyEntry(area.bottomLeft() - QPointF(0, 1.6 * pen.line), Tr::tr("Nothing heard")),
                         pen.silence());
    pen.hatch(pen.keyEntry(area.bottomLeft() - QPointF(0, 0.5 * pen.line), Tr::tr("Not recorded")));
}

/// Days that follow one another, between breaks.
struct DayRun {
    Index first = 0;
    Index end = 0;
    QRectF area;

    double dayWidth() const { return area.width() / static_cast<double>(end - first); }
    double left(Index day) const { return area.left() + static_cast<double>(day - first) * dayWidth(); }
};

/// Lays out the runs of days. Each gets more than its share of the width, so that a single day among years can be seen.
std::vector<DayRun> dayRuns(const std::vector<QDate>& days, const QRectF& plot, double line)
{
    std::vector<DayRun> runs;
    for (Index day = 0; day < std::ssize(days); ++day) {
        if (day == 0 || days[day - 1].daysTo(days[day]) > 1)
            runs.push_back({day});
        runs.back().end = day + 1;
    }
    const auto count = static_cast<double>(runs.size());
    const double gap = std::min(line / 2, plot.width() / count / 4);
    const double dayWidth = (plot.width() - (2 * count - 1) * gap) / static_cast<double>(days.size());
    for (double left = plot.left(); DayRun & run : runs) {
        run.area = {left, plot.top(), gap + dayWidth * static_cast<double>(run.end - run.first), plot.height()};
        left = run.area.right() + gap;
    }
    return runs;
}

void paintDateAxis(const ActivityPen& pen, const QRectF& plot, const std::vector<QDate>& days,
                   const std::vector<DayRun>& runs)
{
    constexpr Index mostSingleDays = 70;
    const bool byDay = std::ssize(days) <= mostSingleDays;
    std::vector<std::pair<double, QDate>> labels;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const DayRun& run = runs[i];
        if (i > 0)
            pen.markBreak(plot, (runs[i - 1].area.right() + run.area.left()) / 2);
        const std::size_t before = labels.size();
        for (Index day = run.first; day < run.end; ++day)
            if (byDay || days[day].day() == 1)
                labels.emplace_back(run.left(day) + (byDay ? run.dayWidth() / 2 : 0), days[day]);
        if (labels.size() == before)
            labels.emplace_back(run.area.center().x(), days[run.first]);
    }
    pen.labelBottom(plot, labels, byDay);
}

void paintDays(const ActivityPen& pen, const DayRun& run, const Activity& activity, double top,
               std::vector<Drawing::Place>& places)
{
    // Where there are more days than pixels, neighbours are pooled, so that none is dropped.
    const Index pooled = chunkCount(run.end - run.first, std::max(static_cast<Index>(run.area.width()), Index(1)));
    const double hourHeight = run.area.height() / dayHours;
    const auto weight = [&](Index i) { return std::pair(activity.hours[i].count, activity.hours[i].recordedS); };
    pen.hatch(run.area);
    pen.painter.save();
    pen.painter.setRenderHint(QPainter::Antialiasing, false);
    for (Index first = run.first; first < run.end; first += pooled) {
        const Index end = std::min(first + pooled, run.end);
        for (int hour = 0; hour < dayHours; ++hour) {
            ActivityCell sum;
            Index busiest = first * dayHours + hour;
            for (Index i = busiest; i < end * dayHours; i += dayHours) {
                sum.count += activity.hours[i].count;
                sum.recordedS += activity.hours[i].recordedS;
                busiest = weight(i) > weight(busiest) ? i : busiest;
            }
            if (sum.recordedS == 0)
                continue;
            const QRectF cell(run.left(first), run.area.bottom() - (hour + 1) * hourHeight,
                              run.left(end) - run.left(first), hourHeight);
            // A hair's overlap keeps seams from showing between the cells of a vector figure.
            pen.painter.fillRect(cell.adjusted(0, -0.15, 0.15, 0),
                                 sum.count == 0 ? pen.silence() : pen.rateColour(sum.perHour() / top));
            places.push_back({cell, static_cast<int>(busiest)});
        }
    }
    pen.painter.restore();
}

std::vector<Drawing::Place> paintHours(const ActivityPen& pen, const QRectF& area, const Activity& activity, double top)
{
    double keyWidth = 0;
    for (const QString& text : rateLines(activity))
        keyWidth = std::max(keyWidth, pen.metrics.horizontalAdvance(text));
    for (const QString& text : {Tr::tr("Nothing heard"), Tr::tr("Not recorded")})
        keyWidth = std::max(keyWidth, pen.line + pen.metrics.horizontalAdvance(text));
    const QRectF plot = area.adjusted(2.8 * pen.line, pen.line / 3, -keyWidth - pen.line, -pen.bottomRoom());
    const std::vector<DayRun> runs = dayRuns(activity.days, plot, pen.line);
    std::vector<Drawing::Place> places;
    for (const DayRun& run : runs)
        paintDays(pen, run, activity, top, places);
    for (int hour = 0; hour <= dayHours; hour += 6) {
        const QPointF tick(plot.left(), plot.bottom() - hour * plot.height() / dayHours);
        pen.rule(tick, tick - QPointF(3, 0));
        pen.write(tick - QPointF(5, 0), Qt::AlignRight, QString::number(hour));
    }
    pen.writeUpwards(area, plot, Tr::tr("Hour of the day"));
    paintDateAxis(pen, plot, activity.days, runs);
    paintHoursKey(pen, {area.right() - keyWidth, area.top(), keyWidth, area.height()}, activity, top);
    return places;
}

} // namespace

Drawing::Content hoursDrawing(const std::shared_ptr<const Activity>& activity)
{
    const QString subject = activity->name.value_or(activity->holdsSpecies ? Tr::tr("All species") : Tr::tr("Song"));
    return {.title = Tr::tr("%1 by date and hour (%2)").arg(subject.simplified(), activity->zoneText()),
            .csv = activity->hoursCsv(),
            .leastSize = {18, 10},
            .paperSize = {60, 22},
            .paint =
                [activity, top = topRate(*activity)](QPainter& painter, const QRectF& area, const QPalette& palette) {
                    return paintHours({painter, palette}, area, *activity, top);
                },
            .describe =
                [activity](int item) {
                    return QString("%1 %2:00\n%3")
                        .arg(activity->days[item / dayHours].toString(Qt::ISODate), QString::number(item % dayHours),
                             describeCell(activity->hours[item]));
                }};
}

} // namespace refrain
