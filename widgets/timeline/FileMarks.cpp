#include "widgets/timeline/FileMarks.h"

#include "widgets/timeline/Hatching.h"
#include "widgets/timeline/LaneView.h"

namespace refrain {

FileMarks::FileMarks(Timeline* timeline, Timeline::Medium medium)
    : QCPLayerable(timeline, "axes"), timeline_(*timeline), medium_(medium)
{
}

void FileMarks::draw(QCPPainter* painter)
{
    const std::vector<SceneFile>& files = timeline_.scene().files;
    if (files.size() < 2)
        return;
    for (const LaneView* view : timeline_.laneViews()) {
        if (!view->visible())
            continue;
        const auto area = [&](TimeRange range) {
            range = range.within(view->range());
            return QRectF(view->xAt(range.fromS), view->top(), view->xAt(range.toS) - view->xAt(range.fromS),
                          view->height());
        };
        for (std::size_t i = 0; i < files.size() && !view->lane().labels; ++i) {
            const QRectF own = area(files[i].range);
            const QRectF gap = i ? area({files[i - 1].range.toS, files[i].range.fromS}) : QRectF();
            if (gap.width() >= 1)
                hatchUnrecorded(*painter, gap, timeline_.palette().base().color());
            else if (i && own.width() > 12 && files[i].range.fromS > view->range().fromS)
                painter->fillRect(QRectF(own.topLeft(), QSizeF(1, own.height())), Qt::gray);
            if (medium_ == Timeline::Screen && view->lane().id == "spectrogram" && own.width() > 0)
                drawName(*painter, own, files[i]);
        }
    }
}

void FileMarks::drawName(QCPPainter& painter, const QRectF& area, const SceneFile& file) const
{
    const QFontMetrics metrics = timeline_.fontMetrics();
    const QPalette& palette = timeline_.palette();
    const bool current = file.recording == timeline_.scene().recording;
    if (current)
        painter.fillRect(QRectF(area.topLeft(), QSizeF(area.width(), 3)), palette.highlight());
    if (area.width() < 5 * metrics.height())
        return;
    const QString name = metrics.elidedText(file.name, Qt::ElideLeft, static_cast<int>(area.width()) - 10);
    const QRectF tag(area.topLeft(), QSizeF(metrics.horizontalAdvance(name) + 6, metrics.height()));
    painter.fillRect(tag, current ? palette.highlight() : palette.window());
    painter.setFont(timeline_.font());
    painter.setPen(palette.color(current ? QPalette::HighlightedText : QPalette::WindowText));
    painter.drawText(tag, Qt::AlignCenter, name);
}

} // namespace refrain
