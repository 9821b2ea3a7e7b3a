#include "widgets/timeline/LaneView.h"

#include "widgets/style/Colours.h"
#include "widgets/style/PlotTheme.h"
#include "widgets/timeline/ColourBar.h"
#include "widgets/timeline/Hatching.h"
#include "widgets/timeline/LabelPainter.h"
#include "widgets/timeline/ValueTicks.h"

namespace refrain {

LaneView::LaneView(QCustomPlot* plot, Lane lane, Swatches swatches) : QCPAxisRect(plot, false)
{
    setLayer("main");
    setAutoMargins(QCP::msNone);
    for (const QCPAxis::AxisType side : {QCPAxis::atBottom, QCPAxis::atLeft}) {
        styleAxis(*addAxis(side));
        axis(side)->setLayer("axes");
    }
    timeAxis()->setVisible(false);
    valueAxis()->setRange(0, 1); // Heights, since QCustomPlot has no mel scale.
    valueAxis()->setTicker(QSharedPointer<QCPAxisTickerText>::create());
    setLane(std::move(lane), std::move(swatches));
}

void LaneView::setLane(Lane lane, Swatches swatches)
{
    // An old picture can be stretched to a new band, but not bent to a new scale.
    if (lane.scale != lane_.scale || lane.legend.size() != lane_.legend.size())
        setPicture({});
    const bool newShading = lane.shading != lane_.shading;
    lane_ = std::move(lane);
    swatches_ = std::move(swatches);
    valueAxis()->setVisible(!hasOwnHeight());
    if (newShading)
        colourPicture();
    longestLabelS_ = 0;
    if (lane_.labels)
        for (const ProjectLabel& label : *lane_.labels)
            longestLabelS_ = std::max(longestLabelS_, label.offsetS - label.onsetS);
}

void LaneView::setPicture(LaneData picture)
{
    picture_ = std::move(picture);
    pictureAxis_ = lane_.axis();
    message_.clear();
    colourPicture();
}

void LaneView::colourPicture()
{
    const auto* image = std::get_if<LaneImage>(&picture_);
    const QSize size = image ? QSize(image->viewport.width, image->viewport.height) : QSize(0, 0);
    if (coloured_.size() != size)
        coloured_ = QImage(size, QImage::Format_RGB32);
    if (!image)
        return;
    std::array<QRgb, 256> colours{};
    for (std::size_t level = 0; level < colours.size(); ++level) {
        const double share = (image->scale.value(level) - image->darkest) / (image->brightest - image->darkest);
        colours[level] = levelColour(lane_.shading.place(share), lane_.shading.map);
    }
    std::transform(image->levels.begin(), image->levels.end(), reinterpret_cast<QRgb*>(coloured_.bits()),
                   [&](std::uint8_t level) { return colours[level]; });
}

TimeRange LaneView::range() const
{
    return {timeAxis()->range().lower, timeAxis()->range().upper};
}

Viewport LaneView::viewport(double dotsPerPixel) const
{
    return {range(), std::max(qRound(width() * dotsPerPixel), 1), std::max(qRound(height() * dotsPerPixel), 1)};
}

std::span<const ProjectLabel> LaneView::labelsNear(TimeRange range) const
{
    if (!lane_.labels)
        return {};
    const auto from = [&](double timeS) {
        return std::partition_point(lane_.labels->begin(), lane_.labels->end(),
                                    [&](const Label& label) { return label.onsetS < timeS; });
    };
    return {from(range.fromS - longestLabelS_), from(range.toS)};
}

void LaneView::update(UpdatePhase phase)
{
    const QFontMetrics metrics = mParentPlot->fontMetrics();
    if (phase == upPreparation && !hasOwnHeight() && height() > 0)
        valueAxis()->ticker().staticCast<QCPAxisTickerText>()->setTicks(
            valueTicks(lane_, static_cast<double>(height()) / metrics.height()));
    QCPAxisRect::update(phase);
    if (phase != upLayout)
        return;
    // A label longer than its lane would run into the next; its unit, or else its legend, still says what it is.
    const int room = height() + 2 * std::min(margins().top(), margins().bottom()); // It is centred on the plot.
    const bool fits = metrics.horizontalAdvance(lane_.axisLabel) + 4 <= room;
    const QString unit = lane_.ticksInThousands ? 'k' + lane_.axisUnit : lane_.axisUnit;
    valueAxis()->setLabel(fits ? lane_.axisLabel : unit);
}

void LaneView::draw(QCPPainter* painter)
{
    painter->setFont(mParentPlot->font());
    painter->setAntialiasing(false);
    drawTitle(*painter);
    if (const auto* image = std::get_if<LaneImage>(&picture_); image && colourBar_)
        paintColourBar(*painter, *this, *image);
    painter->setClipRect(rect());
    if (lane_.labels)
        paintLabels(*painter, *this, swatches_);
    drawMarks(*painter);
    std::visit([&](const auto& picture) { drawPicture(*painter, picture); }, picture_);
    if (!message_.isEmpty() && !lane_.isOverview) {
        painter->fillRect(rect(), mParentPlot->palette().base());
        painter->setPen(mParentPlot->palette().color(QPalette::Text));
        painter->drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, message_);
    }
}

void LaneView::drawTitle(QCPPainter& painter) const
{
    const QFontMetrics metrics = mParentPlot->fontMetrics();
    painter.setPen(mParentPlot->palette().color(QPalette::Text));
    if (valueAxis()->visible()) {
        painter.drawText(QPointF(left(), top() - metrics.descent() - 1), lane_.title);
        return;
    }
    const QRect beside(outerRect().left() + 2, top(), margins().left() - 8, height());
    const int lines = std::max(height() / metrics.height(), 1);
    const int flags = Qt::AlignRight | Qt::AlignBottom | Qt::TextWordWrap;
    const QRect needed = metrics.boundingRect(beside, flags, lane_.title);
    const bool fits = needed.width() <= beside.width() && needed.height() <= (lines + 0.5) * metrics.height();
    painter.drawText(beside, flags,
                     fits ? lane_.title : metrics.elidedText(lane_.title, Qt::ElideRight, beside.width()));
}

void LaneView::drawMarks(QCPPainter& painter) const
{
    painter.setPen(mParentPlot->palette().color(QPalette::Text));
    QRegion written;
    for (const LaneMark& mark : lane_.marks) {
        const QRectF area(QPointF(visibleX(mark.range.fromS), top()),
                          QPointF(visibleX(mark.range.toS), top() + height()));
        if (area.width() <= 0)
            continue;
        QColor tint = colourOf(mark.swatch);
        tint.setAlphaF(0.35F);
        painter.fillRect(area, tint);
        const QRect words = painter.fontMetrics().boundingRect(area.toRect(), Qt::AlignCenter, mark.name);
        if (words.width() < area.width() && !written.intersects(words)) {
            painter.drawText(area, Qt::AlignCenter, mark.name);
            written += words.adjusted(-4, 0, 4, 0);
        }
    }
}

void LaneView::drawPicture(QCPPainter& painter, const LaneImage& image) const
{
    const TimeGrid pixels = image.viewport.pixels();
    const double fromS = std::max(image.viewport.range.fromS, range().fromS),
                 toS = std::min(image.viewport.range.toS, range().toS);
    if (toS <= fromS)
        return;
    const QRectF source((fromS - pixels.startS) / pixels.stepS, 0, (toS - fromS) / pixels.stepS, coloured_.height());
    painter.drawImage(QRectF(QPointF(xAt(fromS), yAt(pictureAxis_.high)), QPointF(xAt(toS), yAt(pictureAxis_.low))),
                      coloured_, source);
    const auto first = image.unrecorded.begin(), last = image.unrecorded.end();
    for (auto begin = std::find(first, last, 1); begin != last;) {
        const auto end = std::find(begin, last, 0);
        const double left = visibleX(pixels.edge(static_cast<double>(begin - first)));
        const double right = visibleX(pixels.edge(static_cast<double>(end - first)));
        if (right > left)
            hatchUnrecorded(painter, QRectF(left, top(), right - left, height()),
                            mParentPlot->palette().base().color());
        begin = std::find(end, last, 1);
    }
}

void LaneView::drawPicture(QCPPainter& painter, const LaneBars& columns) const
{
    // Each topic is drawn from the floor up, the highest first, which leaves no seams between them in a PDF.
    // It gets one stepped polygon per stretch in which it can be seen.
    const Index count = columns.shares.rows();
    const double floor = top() + height(), visibleShare = 0.1 / height();
    std::vector<double> tops(count, 1);
    painter.setPen(Qt::NoPen);
    for (auto entry = lane_.legend.rbegin(); entry != lane_.legend.rend(); ++entry) {
        painter.setBrush(colourOf(entry->swatch));
        QPolygonF steps;
        for (Index c = 0; c <= count; ++c) {
            const double x = visibleX(columns.edgesS[c]), share = c < count ? columns.shares(c, entry->column) : 0;
            if (share > visibleShare && visibleX(columns.edgesS[c + 1]) > x) {
                if (steps.isEmpty())
                    steps << QPointF(x, floor);
                const double y = floor - tops[c] * height();
                steps << QPointF(x, y) << QPointF(visibleX(columns.edgesS[c + 1]), y);
                tops[c] -= share;
            } else if (!steps.isEmpty()) {
                painter.drawPolygon(steps << QPointF(x, floor));
                steps.clear();
            }
        }
    }
}

void LaneView::drawPicture(QCPPainter& painter, const LaneCurve& curve) const
{
    QPolygonF line;
    for (std::size_t i = 0; i < curve.least.size(); ++i) {
        const double timeS = curve.grid.centre(static_cast<double>(i));
        if (timeS < range().fromS || timeS > range().toS)
            continue;
        // Up one column and down the next, so that the joins stay short.
        line << QPointF(xAt(timeS), yAt(i % 2 ? curve.least[i] : curve.most[i]));
        if (curve.least[i] != curve.most[i])
            line << QPointF(xAt(timeS), yAt(i % 2 ? curve.most[i] : curve.least[i]));
    }
    painter.setPen(QPen(colourOf(swatches_.plain()), painter.modes().testFlag(QCPPainter::pmNonCosmetic) ? 0.6 : 0));
    painter.drawPolyline(line);
}

void LaneView::drawPicture(QCPPainter& painter, const LanePoints& points) const
{
    constexpr double side = 1.5;
    QList<QRectF> dots;
    for (std::size_t i = 0; i < points.timesS.size(); ++i)
        if (points.timesS[i] >= range().fromS && points.timesS[i] <= range().toS)
            dots << QRectF(xAt(points.timesS[i]) - side / 2, yAt(points.values[i]) - side / 2, side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(swatches_.plain()));
    painter.drawRects(dots);
}

} // namespace refrain
