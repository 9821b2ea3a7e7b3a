#pragma once

#include "core/scene/data/LabelIndex.h"
#include "core/scene/data/Lane.h"

#include <qcustomplot.h>

namespace refrain {

/// One lane's rectangle in the timeline, and the drawing of what is in it. All shapes are cut to the visible
/// range before they are drawn, because SVG export does not clip.
class LaneView : public QCPAxisRect {
public:
    /// How much of a lane is drawn around its picture.
    enum Form {
        Full,
        Thin, ///< Its name takes the place of the vertical axis.
        Strip ///< A few pixels of colour, without names.
    };

    /// On a page, each line has a view of each lane.
    LaneView(QCustomPlot* plot, Lane lane, Swatches swatches, int line = 0);

    int line() const { return line_; }
    /// Returns what identifies this view from one scene to the next.
    QString key() const { return keyOf(lane_.id, line_); }
    static QString keyOf(const QString& id, int line) { return line ? id + " line " + QString::number(line) : id; }
    Form form() const { return form_; }
    void setForm(Form form);
    const Lane& lane() const { return lane_; }
    /// Updates the lane, which must keep its id and height.
    void setLane(Lane lane, Swatches swatches);
    const LaneData& picture() const { return picture_; }
    void setPicture(LaneData picture);
    /// Shows a colour bar this far into the right margin, if the picture is an image.
    void setColourBar(std::optional<int> indent) { colourBarIndent_ = indent; }
    /// Shows a message instead of a picture.
    void setMessage(const QString& message) { message_ = message; }

    TimeRange range() const;
    Viewport viewport(double dotsPerPixel) const;
    double xAt(double timeS) const { return timeAxis()->coordToPixel(timeS); }
    double timeAt(double x) const { return timeAxis()->pixelToCoord(x); }
    double yAt(double value) const { return top() + height() * (1 - lane_.axis().heightOf(value)); }
    double valueAt(double y) const { return lane_.axis().valueAt(1 - (y - top()) / height()); }
    QCPAxis* timeAxis() const { return timeAxis_; }
    /// Returns true for labels, strips and the overview, which have a set height and no vertical axis. Plots share the
    /// rest.
    bool hasOwnHeight() const { return lane_.labels || lane_.isOverview || form_ == Strip; }
    /// Returns the labels that reach into this range, and perhaps a few that end before it.
    std::span<const ProjectLabel> labelsNear(TimeRange range) const;
    /// Returns the index of the lane's labels, which it must have.
    const LabelIndex& labelIndex() const { return *labelIndex_; }

    void update(UpdatePhase phase) override;

protected:
    void draw(QCPPainter* painter) override;

private:
    QCPAxis* valueAxis() const { return axis(QCPAxis::atLeft); }
    void colourPicture();
    void fitAxis();
    void drawTag(QCPPainter& painter) const;
    void drawTitle(QCPPainter& painter) const;
    void drawMarks(QCPPainter& painter) const;
    void drawPicture(QCPPainter& /*painter*/, std::monostate /*nothing*/) const {}
    void drawPicture(QCPPainter& painter, const LaneImage& image) const;
    void drawPicture(QCPPainter& painter, const LaneBars& columns) const;
    void drawPicture(QCPPainter& painter, const LaneCurve& curve) const;
    void drawPicture(QCPPainter& painter, const LanePoints& points) const;
    void drawNarrowBars(QCPPainter& painter, const LaneBars& bars, const std::vector<double>& edges) const;
    double visibleX(double timeS) const { return std::clamp<double>(xAt(timeS), left(), left() + width()); }

    QCPAxis* timeAxis_ = nullptr; ///< Kept, since looking it up for each point is slow.
    Lane lane_;
    Swatches swatches_;
    LaneData picture_;
    ValueAxis pictureAxis_; ///< The axis that the picture was made for. The lane's may have changed since.
    QImage coloured_;
    std::optional<int> colourBarIndent_;
    QString message_;
    std::shared_ptr<const LabelIndex> labelIndex_;
    int line_;
    Form form_ = Full;
};

} // namespace refrain
