#include "core/base/Parallel.h"
#include "core/scene/charts/ActivityLegend.h"
#include "core/text/Text.h"
#include "widgets/activity/ActivityDrawings.h"
#include "widgets/activity/ActivityPen.h"
#include "widgets/style/Colours.h"

namespace refrain {
namespace {

/// Returns the indexes of the `most` commonest names, in ascending order.
std::vector<Index> commonestNames(const Activity& activity, Index most)
{
    std::vector<Index> counts(activity.names.size()), indexes(activity.names.size());
    for (std::size_t i = 0; i < activity.namesByMonth.size(); ++i)
        counts[i % counts.size()] += activity.namesByMonth[i].count;
    std::iota(indexes.begin(), indexes.end(), 0);
    std::ranges::stable_sort(indexes, std::greater(), [&](Index name) { return counts[name]; });
    indexes.resize(std::min(most, std::ssize(indexes)));
    std::ranges::sort(indexes);
    return indexes;
}

/// Paints the legend and returns its left edge.
double paintNamesKey(const ActivityPen& pen, const QRectF& area, const Activity& activity,
                     const std::vector<LegendEntry>& legend, const std::vector<Index>& shown)
{
    std::vector<LegendEntry> entries;
    entries.reserve(shown.size() + 1);
    for (const Index name : shown)
        entries.push_back(legend[name]);
    if (shown.size() < legend.size())
        entries.push_back({Tr::tr("Others"), {0, true}});
    const Index rows = std::max<Index>(static_cast<Index>(area.height() / pen.line) - 1, 1);
    const auto columns = static_cast<double>(chunkCount(std::ssize(entries), rows));
    double textWidth = 0;
    for (const LegendEntry& entry : entries)
        textWidth = std::max(textWidth, pen.metrics.horizontalAdvance(entry.name.simplified()) + 1);
    const double barsWidth = (7 + 2 * static_cast<double>(activity.months.size())) * pen.line;
    const double room = std::max(0.4 * area.width(), area.width() - barsWidth);
    textWidth = std::min(textWidth, room / columns - 1.5 * pen.line);
    const double columnWidth = textWidth + 1.5 * pen.line;
    const double left = area.right() - std::max(columns * columnWidth,
                                                pen.metrics.horizontalAdvance(Tr::tr("Not recorded")) + pen.line);
    for (Index i = 0; i < std::ssize(entries); ++i) {
        const Index column = i / rows, row = i % rows;
        const QPointF at(left + static_cast<double>(column) * columnWidth,
                         area.top() + (static_cast<double>(row) + 0.5) * pen.line);
        pen.painter.fillRect(
            pen.keyEntry(at, pen.metrics.elidedText(entries[i].name.simplified(), Qt::ElideMiddle, textWidth)),
            colourOf(entries[i].swatch));
    }
    pen.hatch(pen.keyEntry({left, area.bottom() - pen.line / 2}, Tr::tr("Not recorded")));
    return left;
}

std::vector<Drawing::Place> paintMonths(const ActivityPen& pen, const QRectF& area, const Activity& activity,
                                        const std::vector<LegendEntry>& legend)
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
        QPointF(paintNamesKey(pen, area, activity, legend, shown) - pen.line, area.bottom() - pen.bottomRoom()));
    const double width = plot.width() / static_cast<double>(months), scale = plot.height() / (steps * step);

    std::vector<Drawing::Place> places;
    std::vector<std::pair<double, QDate>> labels;
    for (Index month = 0; month < months; ++month) {
        const double left = plot.left() + static_cast<double>(month) * width;
        const QRectF bar(left + 0.1 * width, plot.top(), 0.8 * width, plot.height());
        const QDate first = activity.months[month];
        labels.emplace_back(bar.center().x(), first);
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
            pen.painter.fillRect(places.back().area, colourOf(legend[name].swatch));
            if (height > pen.line / 4) // Two types may have alike colours.
                pen.painter.fillRect(QRectF(bar.left(), bottom, bar.width(), 0.6), pen.palette.base());
        }
    }
    for (int i = 0; i <= steps; ++i) {
        const QPointF tick(plot.left(), plot.bottom() - i * step * scale);
        pen.rule(tick, tick - QPointF(3, 0));
        pen.write(tick - QPointF(5, 0), Qt::AlignRight, QLocale().toString(i * step));
    }
    pen.rule(plot.topLeft(), plot.bottomLeft());
    pen.rule(plot.bottomLeft(), plot.bottomRight());
    pen.writeUpwards(area, plot, Tr::tr("Per recorded hour"));
    pen.labelBottom(plot, labels, false);
    return places;
}

} // namespace

Drawing::Content monthsDrawing(const std::shared_ptr<const Activity>& activity, const Swatches& known)
{
    return {.title = (activity->holdsSpecies ? Tr::tr("Species by month (%1)") : Tr::tr("Unit types by month (%1)"))
                         .arg(activity->zoneText()),
            .csv = activity->monthsCsv(),
            .leastSize = {14, 10},
            .paperSize = {50, 22},
            .paint =
                [activity, legend = activityLegend(activity->names, known)](QPainter& painter, const QRectF& area,
                                                                            const QPalette& palette) {
                    return paintMonths({painter, palette}, area, *activity, legend);
                },
            .describe =
                [activity](int item) {
                    const Index names = activity->names.size();
                    return QString("%1, %2\n%3")
                        .arg(activity->names[item % names],
                             QLocale().toString(activity->months[item / names], "MMM yyyy"),
                             describeCell(activity->namesByMonth[item]));
                }};
}

} // namespace refrain
