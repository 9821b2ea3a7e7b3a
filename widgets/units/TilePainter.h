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
/// A picture carries its band, which may not be known until it has been made.
void setPictureBand(QImage& picture, TileBand band);
std::optional<TileBand> pictureBand(const QImage& picture);
/// Returns the part of a tile's place that paintTile() gives to the picture.
QRectF pictureFrame(const QRectF& place, const QFont& font);
/// Writes round frequencies at their heights in a picture's frame, ending at `right`, in the painter's font and pen.
void paintFrequencies(QPainter& painter, const QRectF& frame, double right, TileBand band);
/// Draws the picture, a bar of the tile's colour under its stretch, and one line of text, in the painter's font and
/// pen.
void paintTile(QPainter& painter, const QRectF& place, const Tile& tile, const QImage& picture);

} // namespace refrain
