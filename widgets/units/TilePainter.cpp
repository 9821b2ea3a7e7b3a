#include "widgets/units/TilePainter.h"

#include "widgets/style/Colours.h"

#include <QPainter>

namespace refrain {

QImage colouredThumbnail(const LaneImage& thumbnail, ColourMap colours)
{
    const Viewport& size = thumbnail.viewport;
    QImage image = QImage(thumbnail.levels.data(), size.width, size.height, size.width, QImage::Format_Indexed8).copy();
    QList<QRgb> table;
    for (int level = 0; level < 256; ++level)
        table << levelColour(
            (thumbnail.scale.value(level) - thumbnail.darkest) / (thumbnail.brightest - thumbnail.darkest), colours);
    image.setColorTable(table);
    return image;
}

void paintTile(QPainter& painter, const QRectF& place, const Tile& tile, const QImage& picture)
{
    const QFontMetricsF metrics(painter.font());
    const double barHeight = 3;
    const QRectF frame = place.adjusted(0, 0, 0, -metrics.height() - barHeight);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (picture.isNull())
        painter.fillRect(frame, QColor(128, 128, 128, 50));
    else
        painter.drawImage(frame, picture);
    if (!picture.isNull() && qGray(picture.color(0)) > 128) { // A white picture needs an edge.
        painter.save();
        painter.setPen(QPen(Qt::gray, 0.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(frame);
        painter.restore();
    }
    if (!tile.tag.isEmpty()) { // The names of one study's recordings differ at their ends.
        const QRectF strip(frame.topLeft(), QSizeF(frame.width(), metrics.height()));
        painter.fillRect(strip, QColor(0, 0, 0, 150));
        const QPen ink = painter.pen();
        painter.setPen(Qt::white);
        painter.drawText(strip, Qt::AlignCenter, metrics.elidedText(tile.tag, Qt::ElideLeft, strip.width() - 2));
        painter.setPen(ink);
    }
    const double barWidth = std::max(frame.width() * tile.stretch.lengthS() / tile.span().lengthS(), 2.0);
    painter.fillRect(QRectF(frame.center().x() - barWidth / 2, frame.bottom(), barWidth, barHeight),
                     colourOf(tile.swatch));

    const QRectF line(place.left(), place.bottom() - metrics.height(), place.width(), metrics.height());
    const double room = line.width() - metrics.horizontalAdvance(tile.figure + ' ');
    painter.drawText(line, Qt::AlignLeft, metrics.elidedText(tile.caption, Qt::ElideRight, room));
    painter.drawText(line, Qt::AlignRight, tile.figure);
}

} // namespace refrain
