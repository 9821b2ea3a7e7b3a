#include "core/base/Parallel.h"
#include "core/text/Text.h"
#include "widgets/charts/ActivityDrawings.h"
#include "widgets/charts/ActivityPen.h"

namespace refrain {
namespace {

constexpr int dayHours = Activity::hoursPerDay;

/// A round rate that few hours exceed, so that some seconds of song at the end of a file do not set the scale.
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

void paintHoursKey(const ActivityPen& pen, const QRectF& area, const Activity& activity, double top)
{
    constexpr int shades = 48;
    const QRectF bar(area.left(), area.top() + 2.5 * pen.line, 0.7 * pen.line, area.height() - 5 * pen.line);
    const QStringList words = activity.rateText().split(' ');
    pen.write(area.topLeft() + QPointF(0, pen.line / 2), Qt::AlignLeft, words.first(words.size() / 2).join(' '));
    pen.write(area.topLeft() + QPointF(0, 1.5 * pen.line), Qt::AlignLeft, words.sliced(words.size() / 2).join(' '));
    for (int i = 0; i < shades; ++i)
        pen.painter.fillRect(bar.adjusted(0, 0, 0, -bar.height() * i / shades), pen.rateColour((i + 0.5) / shades));
    pen.write(bar.topLeft() + QPointF(pen.line, pen.line / 3), Qt::AlignLeft, "≥ " + rateNumber(top));
    pen.write(bar.bottomLeft() + QPointF(pen.line, -pen.line / 3), Qt::AlignLeft, "> 0");
    pen.painter.fillRect(pen.keyEntry(area.bottomLeft() - QPointF(0, 1.6 * pen.line), Tr::tr("Nothing heard")),
                         pen.silence());
    pen.hatch(pen.keyEntry(area.bottomLeft() - QPointF(0, 0.5 * pen.line), Tr::tr("Not recorded")));
}

void paintDateAxis(const ActivityPen& pen, const QRectF& plot, const std::vector<QDate>& days)
{
    constexpr Index mostSingleDays = 70;
    const double dayWidth = plot.width() / static_cast<double>(days.size());
    const bool byDay = std::ssize(days) <= mostSingleDays;
    std::vector<std::pair<double, QString>> labels;
    for (Index day = 0; day < std::ssize(days); ++day) {
        const double x = plot.left() + static_cast<double>(day) * dayWidth;
        if (day > 0 && days[day - 1].daysTo(days[day]) > 1)
            pen.markBreak(plot, x);
        if (byDay)
            labels.emplace_back(x + dayWidth / 2, days[day].toString(Qt::ISODate));
        else if (days[day].day() == 1)
            labels.emplace_back(x, QLocale().toString(days[day], "MMM yyyy"));
    }
    pen.labelBottom(plot, labels);
}

std::vector<Drawing::Place> paintHours(const ActivityPen& pen, const QRectF& area, const Activity& activity, double top)
{
    const double keyWidth = pen.line + std::max(pen.metrics.horizontalAdvance(Tr::tr("Nothing heard")),
                                                pen.metrics.horizontalAdvance(activity.rateText()) * 0.6);
    const QRectF plot = area.adjusted(2.8 * pen.line, pen.line / 3, -keyWidth - pen.line, -1.3 * pen.line);
    const Index days = std::ssize(activity.days);
    // Where there are more days than pixels, neighbours are pooled, so that none is dropped.
    const Index pooled = chunkCount(days, std::max(static_cast<Index>(plot.width()), Index(1)));
    const double dayWidth = plot.width() / static_cast<double>(days), hourHeight = plot.height() / dayHours;
    pen.hatch(plot);
    std::vector<Drawing::Place> places;
    pen.painter.save();
    pen.painter.setRenderHint(QPainter::Antialiasing, false);
    for (Index first = 0; first < days; first += pooled) {
        const Index end = std::min(first + pooled, days);
        for (int hour = 0; hour < dayHours; ++hour) {
            ActivityCell sum;
            Index busiest = first * dayHours + hour;
            const auto weight = [&](Index i) {
                return std::pair(activity.hours[i].count, activity.hours[i].recordedS);
            };
            for (Index i = busiest; i < end * dayHours; i += dayHours) {
                sum.count += activity.hours[i].count;
                sum.recordedS += activity.hours[i].recordedS;
                busiest = weight(i) > weight(busiest) ? i : busiest;
            }
            if (sum.recordedS == 0)
                continue;
            const QRectF cell(plot.left() + static_cast<double>(first) * dayWidth,
                              plot.bottom() - (hour + 1) * hourHeight, static_cast<double>(end - first) * dayWidth,
                              hourHeight);
            // A hair's overlap keeps seams from showing between the cells of a vector figure.
            pen.painter.fillRect(cell.adjusted(0, -0.15, 0.15, 0),
                                 sum.count == 0 ? pen.silence() : pen.rateColour(sum.perHour() / top));
            places.push_back({cell, static_cast<int>(busiest)});
        }
    }
    pen.painter.restore();
    for (int hour = 0; hour <= dayHours; hour += 6) {
        const QPointF tick(plot.left(), plot.bottom() - hour * hourHeight);
        pen.rule(tick, tick - QPointF(3, 0));
        pen.write(tick - QPointF(5, 0), Qt::AlignRight, QString::number(hour));
    }
    pen.writeUpwards({area.left() + pen.line / 2, plot.center().y()}, Tr::tr("Hour of the day"), area.height());
    paintDateAxis(pen, plot, activity.days);
    paintHoursKey(pen, {area.right() - keyWidth, area.top(), keyWidth, area.height()}, activity, top);
    return places;
}

} // namespace

Drawing::Content hoursDrawing(const std::shared_ptr<const Activity>& activity)
{
    const QString subject = activity->name.value_or(activity->holdsSpecies ? Tr::tr("All species") : Tr::tr("Song"));
    return {.title = Tr::tr("%1 by date and hour (%2)").arg(subject.simplified(), activity->zoneText()),
            .csv = activity->hoursCsv(),
            .leastSize = {18, 7},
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
