#include "widgets/activity/ActivityPen.h"

#include "core/text/Text.h"
#include "widgets/style/Colours.h"

namespace refrain {

double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

QString rateNumber(double rate)
{
    return QLocale().toString(rate, 'f', rate < 10 && rate != std::floor(rate) ? 2 : 0);
}

QString describeCell(const ActivityCell& cell)
{
    return Tr::tr("%1 in %2 recorded minutes: %3 an hour")
        .arg(QString::number(cell.count), rateNumber(cell.recordedS / 60), rateNumber(cell.perHour()));
}

QColor ActivityPen::silence() const
{
    return onDark ? QColor(90, 90, 90) : QColor(205, 205, 205);
}

QColor ActivityPen::rateColour(double share) const
{
    constexpr double darkestOnDark = 0.3; // Any darker, and little song would look like less than none.
    share = std::clamp(share, 0.0, 1.0);
    return levelColour(onDark ? std::lerp(darkestOnDark, 1, share) : 1 - share, ColourMap::Viridis);
}

void ActivityPen::write(QPointF at, Qt::Alignment side, const QString& text) const
{
    constexpr double room = 2000;
    const double left = side & Qt::AlignLeft ? 0 : side & Qt::AlignRight ? room : room / 2;
    painter.setPen(palette.text().color());
    painter.drawText(QRectF(at.x() - left, at.y() - line / 2, room, line), static_cast<int>(side | Qt::AlignVCenter),
                     text);
}

void ActivityPen::writeUpwards(const QRectF& area, const QRectF& plot, const QString& text) const
{
    const QString shown = metrics.elidedText(text, Qt::ElideRight, area.height());
    painter.save();
    painter.translate(area.left() + line / 2,
                      std::max(plot.center().y(), area.top() + metrics.horizontalAdvance(shown) / 2));
    painter.rotate(-90);
    write({}, Qt::AlignHCenter, shown);
    painter.restore();
}

void ActivityPen::rule(QPointF from, QPointF to) const
{
    painter.setPen(QPen(palette.text().color(), 0.7));
    painter.drawLine(from, to);
}

void ActivityPen::hatch(const QRectF& area) const
{
    painter.setPen(QPen(silence().darker(115), 0.6));
    const double height = area.height();
    for (int i = 1; i * line / 3 < area.width() + height; ++i) {
        const double reach = i * line / 3, across = std::min(reach, area.width()), down = std::min(reach, height);
        painter.drawLine(area.topLeft() + QPointF(across, reach - across),
                         area.topLeft() + QPointF(reach - down, down));
    }
}

QRectF ActivityPen::keyEntry(QPointF at, const QString& text) const
{
    write(at + QPointF(line, 0), Qt::AlignLeft, text);
    return {at.x(), at.y() - 0.35 * line, 0.7 * line, 0.7 * line};
}

void ActivityPen::labelBottom(const QRectF& plot, const std::vector<std::pair<double, QDate>>& dates, bool byDay) const
{
    const auto upperText = [&](QDate date) { return QLocale().toString(date, byDay ? "d" : "MMM"); };
    double half = 0; // Of the widest, so that the labels come at even steps.
    for (const auto& entry : dates)
        half = std::max(half, metrics.horizontalAdvance(upperText(entry.second)) / 2);
    double upperFreeFrom = -std::numeric_limits<double>::infinity(), lowerFreeFrom = upperFreeFrom;
    QString lastLower;
    for (const auto& [x, date] : dates) {
        const QString lower = QLocale().toString(date, byDay ? "MMM yyyy" : "yyyy");
        const double lowerHalf = metrics.horizontalAdvance(lower) / 2;
        if (x - half < upperFreeFrom || (lower != lastLower && x - lowerHalf < lowerFreeFrom))
            continue;
        rule({x, plot.bottom()}, {x, plot.bottom() + 3});
        write({x, plot.bottom() + 3 + line / 2}, Qt::AlignHCenter, upperText(date));
        upperFreeFrom = x + half + line / (byDay ? 1 : 4);
        if (lower != std::exchange(lastLower, lower)) {
            write({x, plot.bottom() + 3 + 1.4 * line}, Qt::AlignHCenter, lower);
            lowerFreeFrom = x + lowerHalf + line / 3;
        }
    }
}

void ActivityPen::markBreak(const QRectF& plot, double x) const
{
    for (const double side : {-1.2, 1.2})
        rule({x + side, plot.top()}, {x + side, plot.bottom() + 3});
}

} // namespace refrain
