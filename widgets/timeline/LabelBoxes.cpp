#include "widgets/timeline/LabelBoxes.h"

#include "widgets/style/Colours.h"
#include "widgets/timeline/Timeline.h"

namespace refrain {
namespace {

void dragTimes(const LaneView& view, Label& label, Qt::Edges edges, double shiftX, double durationS)
{
    const double pixelS = view.timeAt(1) - view.timeAt(0), shiftS = shiftX * pixelS;
    if (edges.testFlags(Qt::LeftEdge | Qt::RightEdge)) {
        const double allowedS =
            std::clamp(shiftS, std::min(-label.onsetS, 0.0), std::max(durationS - label.offsetS, 0.0));
        label.onsetS += allowedS;
        label.offsetS += allowedS;
    } else if (edges.testFlag(Qt::LeftEdge)) {
        label.onsetS = std::max(std::min(label.onsetS + shiftS, label.offsetS - pixelS), 0.0);
    } else if (edges.testFlag(Qt::RightEdge)) {
        label.offsetS = std::max(std::min(label.offsetS + shiftS, durationS), label.onsetS + pixelS);
    }
}

void dragBand(const LaneView& view, Label& label, Qt::Edges edges, double shiftY)
{
    const Lane& lane = view.lane();
    const double laneTop = view.yAt(lane.high), laneBottom = view.yAt(lane.low);
    const double lowHz = label.lowHz.value_or(lane.low), highHz = label.highHz.value_or(lane.high);
    const double top = view.yAt(std::max(highHz, lane.low)), bottom = view.yAt(std::max(lowHz, lane.low));
    const auto hzAt = [&](double y) { return std::round(10 * view.valueAt(y)) / 10; };
    if (edges.testFlags(Qt::TopEdge | Qt::BottomEdge)) {
        const double allowed = std::clamp(shiftY, std::min(laneTop - top, 0.0), std::max(laneBottom - bottom, 0.0));
        if (allowed != 0) {
            label.highHz = hzAt(top + allowed);
            label.lowHz = hzAt(bottom + allowed);
        }
    } else if (edges.testFlag(Qt::TopEdge)) {
        label.lowHz = lowHz;
        label.highHz = hzAt(std::min(std::max(std::max(top, laneTop) + shiftY, laneTop), bottom - 1));
    } else if (edges.testFlag(Qt::BottomEdge)) {
        label.highHz = highHz;
        label.lowHz = hzAt(std::min(std::max(bottom + shiftY, top + 1), laneBottom));
    }
}

} // namespace

LabelBoxes::LabelBoxes(Timeline* timeline) : QCPLayerable(timeline, "axes"), timeline_(*timeline) {}

void LabelBoxes::draw(QCPPainter* painter)
{
    // Zoomed far out, boxes would only hide the sound.
    constexpr double narrowestBox = 4;
    constexpr std::size_t mostBoxes = 1000;
    for (const LaneView* view : timeline_.laneViews()) {
        const LaneView* source = boxedLane(timeline_, *view);
        if (!source || source->labelsNear(view->range()).size() > mostBoxes)
            continue;
        painter->setClipRect(view->rect());
        painter->setBrush(Qt::NoBrush);
        const double width = painter->modes().testFlag(QCPPainter::pmNonCosmetic) ? 0.7 : 1;
        for (const ProjectLabel& label : source->labelsNear(view->range())) {
            const QRectF box = labelBox(*view, label) & QRectF(view->rect());
            if ((label.lowHz || label.highHz) && box.width() >= narrowestBox) {
                painter->setPen(QPen(colourOf(timeline_.scene().swatches.ofName(label.name)).lighter(140), width));
                painter->drawRect(box);
            }
        }
    }
}

const LaneView* boxedLane(const Timeline& timeline, const LaneView& view)
{
    if (view.lane().labels || view.lane().isOverview || !view.lane().labelSet)
        return nullptr;
    for (const LaneView* other : timeline.laneViews())
        if (other->lane().labels && other->lane().labelSet == view.lane().labelSet)
            return other;
    return nullptr;
}

QRectF labelBox(const LaneView& view, const Label& label)
{
    constexpr double beyond = 8;
    const QRectF lane = view.rect();
    const auto x = [&](double timeS) {
        return std::clamp(view.xAt(timeS), lane.left() - beyond, lane.right() + beyond);
    };
    const auto y = [&](std::optional<double> hz, double otherwise) {
        if (!hz || view.lane().labels)
            return otherwise;
        return *hz < view.lane().low ? lane.bottom() + beyond : std::max(view.yAt(*hz), lane.top() - beyond);
    };
    return {QPointF(x(label.onsetS), y(label.highHz, lane.top())),
            QPointF(x(label.offsetS), y(label.lowHz, lane.bottom()))};
}

Label draggedLabel(const LaneView& view, Label label, Qt::Edges edges, QPointF shift, double durationS)
{
    if (shift.x() != 0)
        dragTimes(view, label, edges, shift.x(), durationS);
    if (shift.y() != 0 && !view.lane().labels)
        dragBand(view, label, edges, shift.y());
    return label;
}

} // namespace refrain
