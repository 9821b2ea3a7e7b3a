#include "widgets/timeline/ColourBar.h"

#include "widgets/style/Colours.h"
#include "widgets/timeline/ValueTicks.h"

namespace refrain {

int colourBarWidth(const QFontMetrics& metrics)
{
    return 3 * metrics.height() / 2 + metrics.horizontalAdvance(tickText(-100)) + 6;
}

void paintColourBar(QCPPainter& painter, const LaneView& view, const LaneImage& image, int indent)
{
    const QFontMetrics metrics = view.parentPlot()->fontMetrics();
    const Lane& lane = view.lane();
    const double line = metrics.height();
    const QRectF bar(view.left() + view.width() + indent, view.top(), 0.5 * line, view.height());
    QLinearGradient colours(bar.bottomLeft(), bar.topLeft());
    constexpr int steps = 16;
    for (int step = 0; step <= steps; ++step)
        colours.setColorAt(double(step) / steps, levelColour(double(step) / steps, lane.shading.map));
    painter.setPen(QPen(view.parentPlot()->palette().color(QPalette::Text), 0.5));
    painter.setBrush(colours);
    painter.drawRect(bar);
    painter.setBrush(Qt::NoBrush);

    const auto [low, high] = lane.shading.range(image.darkest, image.brightest);
    int widestTick = 0;
    for (const double value : evenTicks(low, high, std::clamp(static_cast<int>(bar.height() / line / 3), 2, 6))) {
        const double y = bar.bottom() - (value - low) / (high - low) * bar.height();
        if (y - line / 2 < view.outerRect().top() || y + line / 2 > view.outerRect().bottom())
            continue;
        painter.drawLine(QLineF(bar.right(), y, bar.right() + 2, y));
        painter.drawText(QPointF(bar.right() + 3, y + metrics.capHeight() / 2.0), tickText(value));
        widestTick = std::max(widestTick, metrics.horizontalAdvance(tickText(value)));
    }
    const QString unit = metrics.elidedText(lane.valueUnit, Qt::ElideRight, view.outerRect().height());
    painter.save();
    painter.translate(bar.right() + 5 + widestTick + metrics.ascent(), bar.center().y());
    painter.rotate(-90);
    painter.drawText(QPointF(-metrics.horizontalAdvance(unit) / 2.0, 0), unit);
    painter.restore();
}

} // namespace refrain
