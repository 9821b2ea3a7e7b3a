#include "widgets/timeline/Hatching.h"

#include <qcustomplot.h>

namespace refrain {

void hatchUnrecorded(QCPPainter& painter, const QRectF& area, const QColor& background)
{
    constexpr double spacing = 9;
    painter.fillRect(area, background);
    if (area.width() < spacing / 2)
        return;
    QList<QLineF> lines; // Cut by hand, since SVG does not clip.
    for (double x = area.left() - area.height(); x < area.right(); x += spacing) {
        const double from = std::max(x, area.left()), to = std::min(x + area.height(), area.right());
        lines << QLineF(from, area.bottom() - (from - x), to, area.bottom() - (to - x));
    }
    painter.setPen(QPen(QColor(170, 170, 170), painter.modes().testFlag(QCPPainter::pmNonCosmetic) ? 0.5 : 0));
    painter.drawLines(lines);
}

} // namespace refrain
