#pragma once

#include "core/scene/data/Look.h"
#include "core/scene/gallery/Thumbnail.h"

#include <QImage>

#include <functional>

class QPainter;

namespace refrain {

/// Gives a tile's picture, or a null one while that is being made.
using TilePictures = std::function<QImage(const Tile&)>;

QImage colouredThumbnail(const LaneImage& thumbnail, ColourMap colours);
/// Draws the picture, a bar of the tile's colour under its stretch, and one line of text, in the painter's font and
/// pen.
void paintTile(QPainter& painter, const QRectF& place, const Tile& tile, const QImage& picture);

} // namespace refrain
