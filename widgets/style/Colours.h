#pragma once

#include "core/scene/Swatches.h"

#include <QColor>
#include <QIcon>

namespace refrain {

QColor colourOf(Swatch swatch);
QIcon swatchIcon(Swatch swatch);
/// The spectrogram's colour for a level from 0 to 1. Lightness rises evenly, so it also prints well in grey.
QRgb levelColour(double level);

} // namespace refrain
