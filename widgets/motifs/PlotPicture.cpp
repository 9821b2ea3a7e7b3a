#include "widgets/motifs/PlotPicture.h"

#include "widgets/style/Colours.h"

namespace refrain {

PlotPicture::PlotPicture(QCPAxisRect& area) : QCPLayerable(area.parentPlot(), "main"), area_(area) {}

void PlotPicture::setPicture(const TimePicture& picture, QCPRange heights)
{
    const int width = static_cast<int>(picture.levels.rows()), height = static_cast<int>(picture.levels.cols());
    image_ = QImage(width, height, QImage::Format_RGB32);
    for (int x = 0; x < width; ++x)
        for (int y = 0; y < height; ++y)
            image_.setPixel(x, height - 1 - y, levelColour(picture.levels(x, y)));
    // Viewers of a PDF would blur a few tall rows into each other.
    constexpr int leastPixels = 256;
    if (!image_.isNull())
        image_ = image_.scaled(width * std::max(leastPixels / width, 1), height * std::max(leastPixels / height, 1));
    times_ = {picture.grid.edge(0), picture.grid.edge(width)};
    heights_ = heights;
}

void PlotPicture::draw(QCPPainter* painter)
{
    const QCPAxis &x = *area_.axis(QCPAxis::atBottom), &y = *area_.axis(QCPAxis::atLeft);
    painter->setClipRect(area_.rect());
    const QRectF place(QPointF(x.coordToPixel(times_.lower), y.coordToPixel(heights_.upper)),
                       QPointF(x.coordToPixel(times_.upper), y.coordToPixel(heights_.lower)));
    // A painter skips the cells that the screen has no pixel for, which would turn stripes into moiré.
    const QSize dots = (place.size() * parentPlot()->devicePixelRatioF()).toSize().boundedTo(image_.size());
    const bool onScreen = !painter->modes().testFlag(QCPPainter::pmNoCaching);
    painter->drawImage(place, onScreen ? image_.scaled(dots, Qt::IgnoreAspectRatio, Qt::SmoothTransformation) : image_);
}

} // namespace refrain
