#include "widgets/timeline/LaneView.h"

#include "widgets/style/Colours.h"
#include "widgets/style/PlotTheme.h"
#include "widgets/timeline/LabelPainter.h"

namespace refrain {
namespace {

QImage colourImage(const LaneImage& image)
{
    QList<QRgb> colours(256);
    for (int level = 0; level < colours.size(); ++level)
        colours[level] = levelColour((image.scale.value(level) - image.darkest) / (image.brightest - image.darkest));
    QImage coloured(image.viewport.width, image.viewport.height, QImage::Format_RGB32);
    std::transform(image.levels.begin(), image.levels.end(), reinterpret_cast<QRgb*>(coloured.bits()),
                   [table = colours.constData()](std::uint8_t level) { return table[level]; });
    return coloured;
}

} // namespace

LaneView::LaneView(QCustomPlot* plot, Lane lane, Swatches swatches) : QCPAxisRect(plot, false)
{
    setLayer("main");
    setAutoMargins(QCP::msNone);
    for (const QCPAxis::AxisType side : {QCPAxis::atBottom, QCPAxis::atLeft}) {
        styleAxis(*addAxis(side));
        axis(side)->setLayer("axes");
    }
    timeAxis()->setVisible(false);
    valueAxis()->ticker()->setTickStepStrategy(QCPAxisTicker::tssReadability);
    setLane(std::move(lane), std::move(swatches));
}

void LaneView::setLane(Lane lane, Swatches swatches)
{
    // An old picture under a new axis would be a wrong one.
    if (lane.low != lane_.low || lane.high != lane_.high || lane.legend.size() != lane_.legend.size())
        setPicture({});
    lane_ = std::move(lane);
    swatches_ = std::move(swatches);
    valueAxis()->setVisible(!lane_.labels && !lane_.isOverview);
    valueAxis()->setRange(lane_.low, lane_.high);
    longestLabelS_ = 0;
    if (lane_.labels)
        for (const ProjectLabel& label : *lane_.labels)
            longestLabelS_ = std::max(longestLabelS_, label.offsetS - label.onsetS);
}

void LaneView::setPicture(LaneData picture)
{
    picture_ = std::move(picture);
    message_.clear();
    const auto* image = std::get_if<LaneImage>(&picture_);
    coloured_ = image ? colourImage(*image) : QImage();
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
    QCPAxisRect::update(phase);
    if (phase != upLayout)
        return;
    const QFontMetrics metrics = mParentPlot->fontMetrics();
    valueAxis()->ticker()->setTickCount(std::clamp(height() / (3 * metrics.height()), 2, 5));
    // A label longer than its lane would run into the next; its unit alone still says what the axis is.
    const bool fits = metrics.horizontalAdvance(lane_.axisLabel) <= outerRect().height();
    valueAxis()->setLabel(fits || lane_.axisUnit.isEmpty() ? lane_.axisLabel : lane_.axisUnit);
}

void LaneView::draw(QCPPainter* painter)
{
    painter->setFont(mParentPlot->font());
    painter->setAntialiasing(false);
    drawTitle(*painter);
    painter->setClipRect(rect());
    if (lane_.labels)
        paintLabels(*painter, *this, swatches_);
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

void LaneView::drawPicture(QCPPainter& painter, const LaneImage& image) const
{
    const TimeGrid pixels = image.viewport.pixels();
    const double fromS = std::max(image.viewport.range.fromS, range().fromS),
                 toS = std::min(image.viewport.range.toS, range().toS);
    if (toS <= fromS)
        return;
    const QRectF source((fromS - pixels.startS) / pixels.stepS, 0, (toS - fromS) / pixels.stepS, coloured_.height());
    painter.drawImage(QRectF(xAt(fromS), top(), xAt(toS) - xAt(fromS), height()), coloured_, source);
}

void LaneView::drawPicture(QCPPainter& painter, const LaneShares& columns) const
{
    // Each topic is drawn from the floor up, the highest first, which leaves no seams between them in a PDF.
    // It gets one stepped polygon per stretch in which it can be seen.
    const Index count = columns.shares.rows();
    const double floor = top() + height(), visibleShare = 0.3 / height();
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
    painter.setPen(QPen(colourOf({}), painter.modes().testFlag(QCPPainter::pmNonCosmetic) ? 0.6 : 0));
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
    painter.setBrush(colourOf({}));
    painter.drawRects(dots);
}

} // namespace refrain
