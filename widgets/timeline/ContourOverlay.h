#pragma once

#include "core/scene/data/LaneData.h"

#include <qcustomplot.h>

namespace refrain {

class LaneView;
class Timeline;

/// Draws pitch contours over the timeline's spectrogram. The timeline owns it.
class ContourOverlay : public QCPLayerable {
public:
    explicit ContourOverlay(Timeline& timeline);

    /// Sets the points, which contourPoints makes. They are drawn only while the timeline shows this recording.
    void setContours(qint64 recording, LanePoints points);
    /// The set whose contours the user has asked for, or 0.
    qint64 labelSet = 0;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override;

private:
    void drawOn(QCPPainter* painter, const LaneView* view) const;

    Timeline& timeline_;
    qint64 recording_ = 0;
    LanePoints points_;
};

} // namespace refrain
