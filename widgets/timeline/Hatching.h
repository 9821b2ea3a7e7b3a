#pragma once

class QCPPainter;
class QColor;
class QRectF;

namespace refrain {

/// Draws a time that was not recorded. A plain fill would pass for silence in a spectrogram.
void hatchUnrecorded(QCPPainter& painter, const QRectF& area, const QColor& background);

} // namespace refrain
