#include "widgets/timeline/LaneSizing.h"

#include "widgets/timeline/LaneView.h"

namespace refrain {

LaneSizing::LaneSizing(Timeline& timeline) : QObject(&timeline), timeline_(timeline)
{
    timeline.installEventFilter(this);
}

std::vector<LaneSizing::Held> LaneSizing::lanesAround(QPointF pixel) const
{
    const auto hold = [](const LaneView& view) { return Held{view.lane().id, view.lane().heightShare, view.height()}; };
    const std::vector<LaneView*>& views = timeline_.allViews();
    for (std::size_t i = 0; i + 1 < views.size() && timeline_.lines() == 1; ++i) {
        const LaneView &above = *views[i], &below = *views[i + 1];
        if (pixel.y() <= above.bottom() || pixel.y() >= below.top() || pixel.x() < above.left() || !above.visible() ||
            pixel.y() < below.top() - timeline_.fontMetrics().height())
            continue;
        // The plots share whatever room is left, so they give way to a lane of labels by themselves.
        if (above.hasOwnHeight())
            return {hold(above)};
        return {hold(above), hold(below)};
    }
    return {};
}

void LaneSizing::drag(double downBy)
{
    const double least = timeline_.fontMetrics().height();
    downBy = std::max(downBy, least - held_.front().height);
    if (held_.size() > 1)
        downBy = std::min(downBy, held_.back().height - least);
    QMap<QString, double> heights;
    for (const Held& lane : held_)
        heights[lane.id] = lane.share * (1 + std::exchange(downBy, -downBy) / lane.height);
    Q_EMIT heightsRequested(heights);
}

bool LaneSizing::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    if (type == QEvent::MouseButtonRelease)
        return !std::exchange(held_, {}).empty();
    if (type == QEvent::MouseButtonPress && mouse.button() == Qt::LeftButton) {
        held_ = lanesAround(mouse.position());
        startY_ = mouse.position().y();
        return !held_.empty();
    }
    if (!held_.empty()) {
        drag(mouse.position().y() - startY_);
        return true;
    }
    const bool onBoundary = mouse.buttons() == Qt::NoButton && !lanesAround(mouse.position()).empty();
    if (onBoundary)
        timeline_.setCursor(Qt::SplitVCursor);
    else if (showsCursor_)
        timeline_.unsetCursor();
    return showsCursor_ = onBoundary;
}

} // namespace refrain
