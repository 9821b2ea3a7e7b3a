#pragma once

#include "core/scene/data/Look.h"
#include "core/scene/data/Swatches.h"

#include <QColor>
#include <QIcon>

namespace refrain {

QColor colourOf(Swatch swatch);
QIcon swatchIcon(Swatch swatch);
/// Returns the spectrogram's colour for a level from 0 to 1. In every map lightness changes evenly.
QRgb levelColour(double level, ColourMap map = ColourMap::Magma);

} // namespace refrain
