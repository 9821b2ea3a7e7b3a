#include "widgets/charts/Legend.h"

#include "core/text/Text.h"
#include "widgets/style/Theme.h"

namespace refrain {
namespace {

constexpr int legendHeadingGap = 6;

} // namespace

Legend::Legend(QCustomPlot* plot, std::vector<LegendEntry> entries, bool compact)
    : QCPLayoutElement(plot), entries_(std::move(entries)), compact_(compact)
{
    setAutoMargins(QCP::msNone);
    setLayer("legend");
}

std::vector<QPoint> Legend::entryCorners() const
{
    const QFontMetrics metrics = mParentPlot->fontMetrics();
    const int line = metrics.height();
    const int gap = line * 2 / 3;
    const auto widthOf = [&](const LegendEntry& entry) { return line + metrics.horizontalAdvance(entry.name); };
    // A heading that is wider than the margin pushes the first row along.
    QPoint next(std::max(metrics.horizontalAdvance(heading_) + legendHeadingGap - mMargins.left(), 0), 0);
    int room = mParentPlot->viewport().width() - mMargins.left() - mMargins.right(), needed = next.x() - gap;
    for (const LegendEntry& entry : entries_)
        needed += widthOf(entry) + gap;
    if (compact_ && needed > room)
        room -= 5 * line; // For the count of those that are left out.
    std::vector<QPoint> result;
    for (const LegendEntry& entry : entries_) {
        const int width = widthOf(entry);
        if (!result.empty() && next.x() + width > room) {
            if (compact_)
                break;
            next = {0, next.y() + line};
        }
        result.push_back(next);
        next.rx() += width + gap;
    }
    return result;
}

QSize Legend::minimumOuterSizeHint() const
{
    return {0, entries_.empty() ? 0 : entryCorners().back().y() + mParentPlot->fontMetrics().height() + 4};
}

void Legend::draw(QCPPainter* painter)
{
    const std::vector<QPoint> corners = entryCorners();
    const QFontMetrics metrics = mParentPlot->fontMetrics();
    const double line = metrics.height();
    painter->setFont(mParentPlot->font());
    painter->setPen(mParentPlot->palette().color(QPalette::Text));
    if (!heading_.isEmpty() && !corners.empty()) {
        const int left = rect().left() + corners.front().x() - legendHeadingGap - metrics.horizontalAdvance(heading_);
        painter->drawText(QPointF(left, rect().top() + metrics.ascent()), heading_);
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const QPointF corner = rect().topLeft() + corners[i];
        painter->fillRect(QRectF(corner + QPointF(0, line / 6), QSizeF(line, line) * 0.7),
                          colourOn(mParentPlot->palette(), entries_[i].swatch));
        painter->drawText(corner + QPointF(line * 0.9, metrics.ascent()), entries_[i].name);
    }
    if (corners.size() < entries_.size())
        painter->drawText(rect(), Qt::AlignRight | Qt::AlignTop,
                          Tr::tr("%1 more").arg(entries_.size() - corners.size()));
}

} // namespace refrain
