#include "widgets/timeline/ContourOverlay.h"

#include "widgets/timeline/LaneView.h"
#include "widgets/timeline/Timeline.h"

namespace refrain {

ContourOverlay::ContourOverlay(Timeline& timeline) : QCPLayerable(&timeline, "axes"), timeline_(timeline) {}

void ContourOverlay::setContours(qint64 recording, std::vector<Contour> contours)
{
    if (contours.empty() && contours_.empty())
        return;
    recording_ = recording;
    contours_ = std::move(contours);
    timeline_.replot(QCustomPlot::rpQueuedReplot);
}

void ContourOverlay::draw(QCPPainter* painter)
{
    const LaneView* view = timeline_.laneView("spectrogram");
    if (!view || timeline_.scene().recording != recording_)
        return;
    std::vector<QPolygonF> runs;
    for (const Contour& contour : contours_) {
        bool open = false;
        for (Index frame = 0; frame < std::ssize(contour.hz); ++frame) {
            const QPointF point(view->xAt(contour.grid.centre(static_cast<double>(frame))),
                                view->yAt(contour.hz[frame]));
            const bool seen = contour.hz[frame] > 0 && QRectF(view->rect()).contains(point);
            if (seen && !(open && contour.continuesAt(frame)))
                runs.emplace_back();
            if (seen && (runs.back().isEmpty() || point.x() - runs.back().back().x() >= 1))
                runs.back() << point;
            open = seen;
        }
    }
    // The dark edge keeps the line clear on any colour map.
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 3.5), QPen(QColor(0x40, 0xf0, 0xff), 1.6)}) {
        painter->setPen(pen);
        for (const QPolygonF& run : runs)
            painter->drawPolyline(run);
    }
}

} // namespace refrain
