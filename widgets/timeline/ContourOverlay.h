#pragma once

#include "core/measure/Contour.h"

#include <qcustomplot.h>

namespace refrain {

class Timeline;

/// Draws pitch contours over the timeline's spectrogram. The timeline owns it.
class ContourOverlay : public QCPLayerable {
public:
    explicit ContourOverlay(Timeline& timeline);

    /// They are drawn only while the timeline shows this recording.
    void setContours(qint64 recording, std::vector<Contour> contours);

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override;

private:
    Timeline& timeline_;
    qint64 recording_ = 0;
    std::vector<Contour> contours_;
};

} // namespace refrain
