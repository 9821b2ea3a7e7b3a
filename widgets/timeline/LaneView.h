#pragma once

#include "core/scene/data/Lane.h"

#include <qcustomplot.h>

namespace refrain {

/// One lane's rectangle in the timeline, and the drawing of what is in it. All shapes are cut to the visible
/// range before they are drawn, because SVG export does not clip.
class LaneView : public QCPAxisRect {
public:
    LaneView(QCustomPlot* plot, Lane lane, Swatches swatches);

    const Lane& lane() const { return lane_; }
    /// Updates the lane, which must keep its id and height.
    void setLane(Lane lane, Swatches swatches);
    const LaneData& picture() const { return picture_; }
    void setPicture(LaneData picture);
    /// Shows a colour bar in the right margin, if the picture is an image.
    void setColourBar(bool shown) { colourBar_ = shown; }
    /// Shows a message instead of a picture.
    void setMessage(const QString& message) { message_ = message; }

    TimeRange range() const;
    Viewport viewport(double dotsPerPixel) const;
    double xAt(double timeS) const { return timeAxis()->coordToPixel(timeS); }
    double timeAt(double x) const { return timeAxis()->pixelToCoord(x); }
    double yAt(double value) const { return top() + height() * (1 - lane_.axis().heightOf(value)); }
    double valueAt(double y) const { return lane_.axis().valueAt(1 - (y - top()) / height()); }
    QCPAxis* timeAxis() const { return axis(QCPAxis::atBottom); }
    /// Returns true for labels and the overview, which have a set height and no vertical axis. Plots share the rest.
    bool hasOwnHeight() const { return lane_.labels || lane_.isOverview; }
    /// Returns the labels that reach into this range, and perhaps a few that end before it.
    std::span<const ProjectLabel> labelsNear(TimeRange range) const;

    void update(UpdatePhase phase) override;

protected:
    void draw(QCPPainter* painter) override;

private:
    QCPAxis* valueAxis() const { return axis(QCPAxis::atLeft); }
    void colourPicture();
    void drawTitle(QCPPainter& painter) const;
    void drawMarks(QCPPainter& painter) const;
    void drawPicture(QCPPainter& /*painter*/, std::monostate /*nothing*/) const {}
    void drawPicture(QCPPainter& painter, const LaneImage& image) const;
    void drawPicture(QCPPainter& painter, const LaneBars& columns) const;
    void drawPicture(QCPPainter& painter, const LaneCurve& curve) const;
    void drawPicture(QCPPainter& painter, const LanePoints& points) const;
    double visibleX(double timeS) const { return std::clamp<double>(xAt(timeS), left(), left() + width()); }

    Lane lane_;
    Swatches swatches_;
    LaneData picture_;
    ValueAxis pictureAxis_; ///< The axis that the picture was made for. The lane's may have changed since.
    QImage coloured_;
    bool colourBar_ = false;
    QString message_;
    double longestLabelS_ = 0;
};

} // namespace refrain
