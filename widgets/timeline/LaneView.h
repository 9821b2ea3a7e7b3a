#pragma once

#include "core/scene/Lane.h"

#include <qcustomplot.h>

namespace refrain {

/// One lane's rectangle in the timeline, and the drawing of what is in it. All shapes are cut to the visible
/// range before they are drawn, because SVG export does not clip.
class LaneView : public QCPAxisRect {
public:
    LaneView(QCustomPlot* plot, Lane lane, Swatches swatches);

    const Lane& lane() const { return lane_; }
    /// For a lane with the same id and height.
    void setLane(Lane lane, Swatches swatches);
    const LaneData& picture() const { return picture_; }
    void setPicture(LaneData picture);
    /// Shown in place of a picture.
    void setMessage(const QString& message) { message_ = message; }

    TimeRange range() const;
    Viewport viewport(double dotsPerPixel) const;
    double xAt(double timeS) const { return timeAxis()->coordToPixel(timeS); }
    double timeAt(double x) const { return timeAxis()->pixelToCoord(x); }
    double yAt(double value) const { return valueAxis()->coordToPixel(value); }
    double valueAt(double y) const { return valueAxis()->pixelToCoord(y); }
    QCPAxis* timeAxis() const { return axis(QCPAxis::atBottom); }
    QCPAxis* valueAxis() const { return axis(QCPAxis::atLeft); }
    /// The labels that reach into this range, and perhaps a few that end before it.
    std::span<const ProjectLabel> labelsNear(TimeRange range) const;

    void update(UpdatePhase phase) override;

protected:
    void draw(QCPPainter* painter) override;

private:
    void drawTitle(QCPPainter& painter) const;
    void drawPicture(QCPPainter& /*painter*/, std::monostate /*nothing*/) const {}
    void drawPicture(QCPPainter& painter, const LaneImage& image) const;
    void drawPicture(QCPPainter& painter, const LaneShares& columns) const;
    void drawPicture(QCPPainter& painter, const LaneCurve& curve) const;
    void drawPicture(QCPPainter& painter, const LanePoints& points) const;
    double visibleX(double timeS) const { return std::clamp<double>(xAt(timeS), left(), left() + width()); }

    Lane lane_;
    Swatches swatches_;
    LaneData picture_;
    QImage coloured_;
    QString message_;
    double longestLabelS_ = 0;
};

} // namespace refrain
