#include "widgets/units/TilePainter.h"

#include "core/text/Text.h"
#include "widgets/style/Colours.h"

#include <QLocale>
#include <QPainter>

namespace refrain {
namespace {

constexpr double tileBarHeight = 3;

} // namespace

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

void setPictureBand(QImage& picture, TileBand band)
{
    picture.setText("low", QString::number(band.lowHz));
    picture.setText("high", QString::number(band.highHz));
}

std::optional<TileBand> pictureBand(const QImage& picture)
{
    const TileBand band{picture.text("low").toDouble(), picture.text("high").toDouble()};
    return band.highHz > band.lowHz ? std::optional(band) : std::nullopt;
}

QRectF pictureFrame(const QRectF& place, const QFont& font)
{
    return place.adjusted(0, 0, 0, -QFontMetricsF(font).height() - tileBarHeight);
}

void paintFrequencies(QPainter& painter, const QRectF& frame, double right, TileBand band)
{
    const double line = QFontMetricsF(painter.font()).height();
    double lastY = frame.top() - 2 * line;
    for (double decade = std::pow(10, std::floor(std::log10(band.highHz))); decade >= band.highHz / 200; decade /= 10) {
        for (const double step : {8, 6, 4, 3, 2, 1}) {
            const double hz = step * decade, y = frame.bottom() - band.heightOf(hz) * frame.height();
            if (hz > band.highHz || hz < band.lowHz || y - lastY < 1.45 * line)
                continue;
            lastY = y;
            const QString text = hz >= 1000 ? Tr::tr("%1 kHz").arg(QLocale().toString(hz / 1000))
                                            : Tr::tr("%1 Hz").arg(QLocale().toString(hz));
            painter.drawLine(QLineF(right - 3, y, right, y));
            painter.drawText(QRectF(right - 205, std::max(y - line / 2, frame.top() - 3), 200, line), Qt::AlignRight,
                             text);
        }
    }
}

void paintTile(QPainter& painter, const QRectF& place, const Tile& tile, const QImage& picture)
{
    const QFontMetricsF metrics(painter.font());
    const QRectF frame = pictureFrame(place, painter.font());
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
    painter.fillRect(QRectF(frame.center().x() - barWidth / 2, frame.bottom(), barWidth, tileBarHeight),
                     colourOf(tile.swatch));

    const QRectF line(place.left(), place.bottom() - metrics.height(), place.width(), metrics.height());
    const double room = line.width() - metrics.horizontalAdvance(tile.figure + ' ');
    const bool alone = tile.figureGivesWay && metrics.horizontalAdvance(tile.caption) > room;
    painter.drawText(line, Qt::AlignLeft,
                     metrics.elidedText(tile.caption, Qt::ElideRight, alone ? line.width() : room));
    if (!alone)
        painter.drawText(line, Qt::AlignRight, tile.figure);
}

} // namespace refrain
