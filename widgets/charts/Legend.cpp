#include "widgets/charts/Legend.h"

#include "core/text/Text.h"
#include "widgets/style/Colours.h"

namespace refrain {

Legend::Legend(QCustomPlot* plot, std::vector<LegendEntry> entries, bool compact)
    : QCPLayoutElement(plot), entries_(std::move(entries)), compact_(compact)
{
    setAutoMargins(QCP::msNone);
    setLayer("legend");
}

std::vector<QPoint> Legend::places() const
{
    const QFontMetrics metrics = mParentPlot->fontMetrics();
    const int line = metrics.height();
    const int room = mParentPlot->viewport().width() - mMargins.left() - mMargins.right() - (compact_ ? 5 * line : 0);
    std::vector<QPoint> result;
    QPoint next;
    for (const LegendEntry& entry : entries_) {
        const int width = line + metrics.horizontalAdvance(entry.name);
        if (next.x() > 0 && next.x() + width > room) {
            if (compact_)
                break;
            next = {0, next.y() + line};
        }
        result.push_back(next);
        next.rx() += width + line * 2 / 3;
    }
    return result;
}

QSize Legend::minimumOuterSizeHint() const
{
    return {0, entries_.empty() ? 0 : places().back().y() + mParentPlot->fontMetrics().height() + 4};
}

void Legend::draw(QCPPainter* painter)
{
    const std::vector<QPoint> corners = places();
    const QFontMetrics metrics = mParentPlot->fontMetrics();
    const double line = metrics.height();
    painter->setFont(mParentPlot->font());
    painter->setPen(mParentPlot->palette().color(QPalette::Text));
    if (const QString heading = metrics.elidedText(heading_, Qt::ElideRight, mMargins.left() - 6); !heading.isEmpty())
        painter->drawText(
            QPointF(rect().left() - 6 - metrics.horizontalAdvance(heading), rect().top() + metrics.ascent()), heading);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const QPointF corner = rect().topLeft() + corners[i];
        painter->fillRect(QRectF(corner + QPointF(0, line / 6), QSizeF(line, line) * 0.7),
                          colourOf(entries_[i].swatch));
        painter->drawText(corner + QPointF(line * 0.9, metrics.ascent()), entries_[i].name);
    }
    if (corners.size() < entries_.size())
        painter->drawText(rect(), Qt::AlignRight | Qt::AlignTop,
                          Tr::tr("%1 more").arg(entries_.size() - corners.size()));
}

} // namespace refrain
