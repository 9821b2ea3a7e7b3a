#include "widgets/timeline/TimelineNavigation.h"

#include "widgets/timeline/Readout.h"

namespace refrain {

TimelineNavigation::TimelineNavigation(Timeline& timeline) : QObject(&timeline), timeline_(timeline)
{
    timeline.installEventFilter(this);
}

void TimelineNavigation::zoom(double factor, std::optional<double> pivotS)
{
    const TimeRange range = timeline_.range(), selection = timeline_.selection().value_or(range);
    const double middleS = (selection.fromS + selection.toS) / 2;
    const double stillS =
        pivotS.value_or(middleS >= range.fromS && middleS <= range.toS ? middleS : range.fromS + range.lengthS() / 2);
    timeline_.setRange({stillS - (stillS - range.fromS) * factor, stillS + (range.toS - stillS) * factor});
}

void TimelineNavigation::pan(double share)
{
    const TimeRange range = timeline_.range();
    timeline_.setRange({range.fromS + share * range.lengthS(), range.toS + share * range.lengthS()});
}

void TimelineNavigation::reveal(TimeRange stretch)
{
    const TimeRange range = timeline_.range();
    const double lengthS = stretch.lengthS() > 0
                               ? std::clamp(range.lengthS(), 1.5 * stretch.lengthS(), 40 * stretch.lengthS())
                               : range.lengthS();
    if (lengthS == range.lengthS() && stretch.fromS >= range.fromS && stretch.toS <= range.toS)
        return;
    const double middleS = (stretch.fromS + stretch.toS) / 2;
    timeline_.setRange({middleS - lengthS / 2, middleS + lengthS / 2});
}

bool TimelineNavigation::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::Wheel:
        wheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Leave:
        Q_EMIT hovered({});
        return false;
    default:
        return false;
    }
}

void TimelineNavigation::wheel(const QWheelEvent& event)
{
    const QPointF notches = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (const LaneView* spectrogram = timeline_.laneView("spectrogram")) {
        const double height = 1 - (event.position().y() - spectrogram->top()) / spectrogram->height();
        const bool overAxis = event.position().x() < spectrogram->left() && height >= 0 && height <= 1;
        if (overAxis || event.modifiers().testFlag(Qt::ControlModifier)) {
            const double turn = notches.x() + notches.y(), factor = std::pow(0.8, turn);
            const double still = std::clamp(height, 0.0, 1.0);
            if (event.modifiers().testFlag(Qt::ShiftModifier))
                Q_EMIT bandRequested(0.1 * turn, 1 + 0.1 * turn);
            else
                Q_EMIT bandRequested(still - still * factor, still + (1 - still) * factor);
            return;
        }
    }
    if (std::abs(notches.x()) > std::abs(notches.y()) || event.modifiers().testFlag(Qt::ShiftModifier))
        return pan(-0.1 * (notches.x() + notches.y()));
    const LaneView* view = timeline_.laneViewAt(event.position());
    zoom(std::pow(0.8, notches.y()),
         view && !view->lane().isOverview ? std::optional(view->timeAt(event.position().x())) : std::nullopt);
}

void TimelineNavigation::press(const QMouseEvent& event)
{
    const LaneView* view = timeline_.laneViewAt(event.position());
    if (!view || event.button() == Qt::RightButton)
        return;
    drag_ = {event.modifiers().testFlag(Qt::ShiftModifier) ? Drag::Select : Drag::Pan, view->lane().id,
             event.position(), timeline_.range()};
    if (view->lane().isOverview) {
        drag_->kind = Drag::Overview;
        const double timeS = view->timeAt(event.position().x());
        reveal({timeS, timeS});
        drag_->startRange = timeline_.range();
    }
}

void TimelineNavigation::move(const QMouseEvent& event)
{
    const LaneView* under = timeline_.laneViewAt(event.position());
    Q_EMIT hovered(under ? readout(*under, event.position(), timeline_.scene()) : QString());
    const LaneView* view = drag_ ? timeline_.laneView(drag_->lane) : nullptr;
    if (!view || !(drag_->moved = drag_->moved || (event.position() - drag_->start).manhattanLength() > 3))
        return;
    const double startS = view->timeAt(drag_->start.x()), nowS = view->timeAt(event.position().x());
    if (drag_->kind == Drag::Select) {
        const auto inside = [&](double timeS) { return std::clamp(timeS, 0.0, timeline_.scene().durationS); };
        timeline_.setSelection(TimeRange{inside(std::min(startS, nowS)), inside(std::max(startS, nowS))});
        return;
    }
    const double shiftS = drag_->kind == Drag::Pan ? startS - nowS : nowS - startS;
    timeline_.setCursor(Qt::ClosedHandCursor);
    timeline_.setRange({drag_->startRange.fromS + shiftS, drag_->startRange.toS + shiftS});
}

void TimelineNavigation::release(const QMouseEvent& event)
{
    const std::optional<Drag> drag = std::exchange(drag_, {});
    timeline_.unsetCursor();
    const LaneView* view = drag ? timeline_.laneView(drag->lane) : nullptr;
    if (!view || drag->moved || drag->kind == Drag::Overview)
        return;
    const ProjectLabel* label = labelAt(*view, event.position());
    const double timeS = view->timeAt(event.position().x());
    if (timeS < 0 || timeS > timeline_.scene().durationS) // Between joined files.
        return;
    timeline_.setSelection(label ? TimeRange{label->onsetS, label->offsetS} : TimeRange{timeS, timeS});
}

} // namespace refrain
