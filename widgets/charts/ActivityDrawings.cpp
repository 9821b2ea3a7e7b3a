#include "widgets/charts/ActivityDrawings.h"

#include "core/base/Parallel.h"
#include "core/text/Text.h"
#include "widgets/style/Colours.h"

namespace refrain {
namespace {

constexpr int dayHours = Activity::hoursPerDay;
using Places = std::vector<Drawing::Place>;

/// The next 1, 2 or 5 times a power of ten.
double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

QString rateNumber(double rate)
{
    return QLocale().toString(rate, 'f', rate < 10 && rate != std::floor(rate) ? 2 : 0);
}

QString cellText(const ActivityCell& cell)
{
    return Tr::tr("%1 in %2 recorded minutes: %3 an hour")
        .arg(QString::number(cell.count), rateNumber(cell.recordedS / 60), rateNumber(cell.perHour()));
}

/// What both pictures are drawn with.
struct Pen {
    QPainter& painter;
    const QPalette& palette;
    QFontMetricsF metrics{painter.font()};
    double line = metrics.height();

    QColor silence() const
    {
        return palette.base().color().lightness() < 128 ? QColor(90, 90, 90) : QColor(205, 205, 205);
    }

    void write(QPointF at, Qt::Alignment side, const QString& text) const
    {
        constexpr double room = 2000;
        const double left = side & Qt::AlignLeft ? 0 : side & Qt::AlignRight ? room : room / 2;
        painter.setPen(palette.text().color());
        painter.drawText(QRectF(at.x() - left, at.y() - line / 2, room, line),
                         static_cast<int>(side | Qt::AlignVCenter), text);
    }

    void writeUpwards(QPointF at, const QString& text, double room) const
    {
        painter.save();
        painter.translate(at);
        painter.rotate(-90);
        write({}, Qt::AlignHCenter, metrics.elidedText(text, Qt::ElideRight, room));
        painter.restore();
    }

    void rule(QPointF from, QPointF to) const
    {
        painter.setPen(QPen(palette.text().color(), 0.7));
        painter.drawLine(from, to);
    }

    /// For what was not recorded. As lines, since a pattern brush is a bitmap in a PDF.
    void hatch(const QRectF& area) const
    {
        painter.setPen(QPen(silence().darker(115), 0.6));
        const double height = area.height();
        for (int i = 1; i * line / 3 < area.width() + height; ++i) {
            const double reach = i * line / 3, across = std::min(reach, area.width()), down = std::min(reach, height);
            painter.drawLine(area.topLeft() + QPointF(across, reach - across),
                             area.topLeft() + QPointF(reach - down, down));
        }
    }

    /// Returns the square, to be filled.
    QRectF keyEntry(QPointF at, const QString& text) const
    {
        write(at + QPointF(line, 0), Qt::AlignLeft, text);
        return {at.x(), at.y() - 0.35 * line, 0.7 * line, 0.7 * line};
    }

    /// Writes those of the labels that do not run into the one before.
    void labelBottom(const QRectF& plot, const std::vector<std::pair<double, QString>>& labels) const
    {
        double freeFrom = -line * 10;
        for (const auto& [x, text] : labels) {
            const double half = metrics.horizontalAdvance(text) / 2;
            if (x - half < freeFrom)
                continue;
            rule({x, plot.bottom()}, {x, plot.bottom() + 3});
            write({x, plot.bottom() + 3 + line / 2}, Qt::AlignHCenter, text);
            freeFrom = x + half + line / 2;
        }
    }

    /// Where a long time without recordings is left out.
    void markBreak(const QRectF& plot, double x) const
    {
        painter.fillRect(QRectF(x - 1.5, plot.top(), 3, plot.height()), palette.base());
        for (const double side : {-1.5, 1.5})
            rule({x + side, plot.top()}, {x + side, plot.bottom() + 3});
    }
};

QColor rateColour(double share)
{
    return levelColour(std::clamp(share, 0.0, 1.0), ColourMap::Viridis);
}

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

void paintHoursKey(const Pen& pen, const QRectF& area, const Activity& activity, double top)
{
    constexpr int shades = 48;
    const QRectF bar(area.left(), area.top() + 2.5 * pen.line, 0.7 * pen.line, area.height() - 5 * pen.line);
    const QStringList words = activity.rateText().split(' ');
    pen.write(area.topLeft() + QPointF(0, pen.line / 2), Qt::AlignLeft, words.first(words.size() / 2).join(' '));
    pen.write(area.topLeft() + QPointF(0, 1.5 * pen.line), Qt::AlignLeft, words.sliced(words.size() / 2).join(' '));
    for (int i = 0; i < shades; ++i)
        pen.painter.fillRect(bar.adjusted(0, 0, 0, -bar.height() * i / shades), rateColour((i + 0.5) / shades));
    pen.write(bar.topLeft() + QPointF(pen.line, pen.line / 3), Qt::AlignLeft, "≥ " + rateNumber(top));
    pen.write(bar.bottomLeft() + QPointF(pen.line, -pen.line / 3), Qt::AlignLeft, "> 0");
    pen.painter.fillRect(pen.keyEntry(area.bottomLeft() - QPointF(0, 1.6 * pen.line), Tr::tr("Nothing heard")),
                         pen.silence());
    pen.hatch(pen.keyEntry(area.bottomLeft() - QPointF(0, 0.5 * pen.line), Tr::tr("Not recorded")));
}

void paintDateAxis(const Pen& pen, const QRectF& plot, const std::vector<QDate>& days)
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

Places paintHours(const Pen& pen, const QRectF& area, const Activity& activity, double top)
{
    const double keyWidth = pen.line + std::max(pen.metrics.horizontalAdvance(Tr::tr("Nothing heard")),
                                                pen.metrics.horizontalAdvance(activity.rateText()) * 0.6);
    const QRectF plot = area.adjusted(2.8 * pen.line, pen.line / 3, -keyWidth - pen.line, -1.3 * pen.line);
    const Index days = std::ssize(activity.days);
    // Where there are more days than pixels, neighbours are pooled, so that none is dropped.
    const Index pooled = chunkCount(days, std::max(static_cast<Index>(plot.width()), Index(1)));
    const double dayWidth = plot.width() / static_cast<double>(days), hourHeight = plot.height() / dayHours;
    pen.hatch(plot);
    Places places;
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
                                 sum.count == 0 ? pen.silence() : rateColour(sum.perHour() / top));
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

/// The places of the `most` commonest names, in their own order.
std::vector<Index> commonestNames(const Activity& activity, Index most)
{
    std::vector<Index> counts(activity.names.size()), places(activity.names.size());
    for (std::size_t i = 0; i < activity.namesByMonth.size(); ++i)
        counts[i % counts.size()] += activity.namesByMonth[i].count;
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater(), [&](Index name) { return counts[name]; });
    places.resize(std::min(most, std::ssize(places)));
    std::ranges::sort(places);
    return places;
}

/// Returns its left edge.
double paintNamesKey(const Pen& pen, const QRectF& area, const Activity& activity, const std::vector<Index>& shown)
{
    std::vector<LegendEntry> entries;
    entries.reserve(shown.size() + 1);
    for (const Index name : shown)
        entries.push_back(activity.names[name]);
    if (shown.size() < activity.names.size())
        entries.push_back({Tr::tr("Others"), {0, true}});
    const Index rows = std::max<Index>(static_cast<Index>(area.height() / pen.line) - 1, 1);
    const auto columns = static_cast<double>(chunkCount(std::ssize(entries), rows));
    double textWidth = 0;
    for (const LegendEntry& entry : entries)
        textWidth = std::max(textWidth, pen.metrics.horizontalAdvance(entry.name.simplified()) + 1);
    textWidth = std::min(textWidth, 0.4 * area.width() / columns - 1.5 * pen.line);
    const double columnWidth = textWidth + 1.5 * pen.line;
    const double left = area.right() - std::max(columns * columnWidth,
                                                pen.metrics.horizontalAdvance(Tr::tr("Not recorded")) + pen.line);
    for (Index i = 0; i < std::ssize(entries); ++i) {
        const Index column = i / rows, row = i % rows;
        const QPointF at(left + static_cast<double>(column) * columnWidth,
                         area.top() + (static_cast<double>(row) + 0.5) * pen.line);
        pen.painter.fillRect(
            pen.keyEntry(at, pen.metrics.elidedText(entries[i].name.simplified(), Qt::ElideRight, textWidth)),
            colourOf(entries[i].swatch));
    }
    pen.hatch(pen.keyEntry({left, area.bottom() - pen.line / 2}, Tr::tr("Not recorded")));
    return left;
}

Places paintMonths(const Pen& pen, const QRectF& area, const Activity& activity)
{
    constexpr Index mostNames = 12;
    if (activity.names.empty()) {
        pen.write(area.center(), Qt::AlignHCenter, Tr::tr("Nothing heard"));
        return {};
    }
    const Index names = std::ssize(activity.names), months = std::ssize(activity.months);
    std::vector<double> totals(months);
    for (Index i = 0; i < months * names; ++i)
        totals[i / names] += activity.namesByMonth[i].perHour();
    const double highest = std::max(std::ranges::max(totals), 0.01), step = roundStep(highest / 5);
    const int steps = static_cast<int>(std::ceil(highest / step));
    const std::vector<Index> shown = commonestNames(activity, mostNames);
    const QRectF plot(
        area.topLeft() +
            QPointF(1.7 * pen.line + pen.metrics.horizontalAdvance(QLocale().toString(steps * step)), pen.line / 3),
        QPointF(paintNamesKey(pen, area, activity, shown) - pen.line, area.bottom() - 1.3 * pen.line));
    const double width = plot.width() / static_cast<double>(months), scale = plot.height() / (steps * step);

    Places places;
    std::vector<std::pair<double, QString>> labels;
    for (Index month = 0; month < months; ++month) {
        const double left = plot.left() + static_cast<double>(month) * width;
        const QRectF bar(left + 0.1 * width, plot.top(), 0.8 * width, plot.height());
        const QDate first = activity.months[month];
        labels.emplace_back(bar.center().x(), QLocale().toString(first, "MMM yyyy"));
        if (month > 0 && activity.months[month - 1].addMonths(1) != first)
            pen.markBreak(plot, left);
        if (activity.namesByMonth[month * names].recordedS == 0)
            pen.hatch(bar);
        pen.painter.fillRect(bar.adjusted(0, bar.height() - totals[month] * scale, 0, 0), colourOf({0, true}));
        double bottom = plot.bottom();
        for (const Index name : shown) {
            const double height = activity.namesByMonth[month * names + name].perHour() * scale;
            if (height == 0)
                continue;
            places.push_back(
                {{bar.left(), bottom -= height, bar.width(), height}, static_cast<int>(month * names + name)});
            pen.painter.fillRect(places.back().area, colourOf(activity.names[name].swatch));
        }
    }
    for (int i = 0; i <= steps; ++i) {
        const QPointF tick(plot.left(), plot.bottom() - i * step * scale);
        pen.rule(tick, tick - QPointF(3, 0));
        pen.write(tick - QPointF(5, 0), Qt::AlignRight, QLocale().toString(i * step));
    }
    pen.rule(plot.topLeft(), plot.bottomLeft());
    pen.rule(plot.bottomLeft(), plot.bottomRight());
    pen.writeUpwards({area.left() + pen.line / 2, plot.center().y()}, Tr::tr("Per recorded hour"), area.height());
    pen.labelBottom(plot, labels);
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
                             cellText(activity->hours[item]));
                }};
}

Drawing::Content monthsDrawing(const std::shared_ptr<const Activity>& activity)
{
    return {.title = (activity->holdsSpecies ? Tr::tr("Species by month (%1)") : Tr::tr("Unit types by month (%1)"))
                         .arg(activity->zoneText()),
            .csv = activity->monthsCsv(),
            .leastSize = {14, 7},
            .paperSize = {50, 22},
            .paint =
                [activity](QPainter& painter, const QRectF& area, const QPalette& palette) {
                    return paintMonths({painter, palette}, area, *activity);
                },
            .describe =
                [activity](int item) {
                    const std::size_t names = activity->names.size();
                    return QString("%1, %2\n%3")
                        .arg(activity->names[item % names].name,
                             QLocale().toString(activity->months[item / names], "MMM yyyy"),
                             cellText(activity->namesByMonth[item]));
                }};
}

} // namespace refrain
