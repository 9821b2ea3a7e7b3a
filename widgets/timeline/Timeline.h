#pragma once

#include "core/scene/data/Lane.h"

#include <qcustomplot.h>

namespace refrain {

class ContourOverlay;
class LaneView;

/// A plot of a scene's lanes over one time range, for the screen and for exported figures alike. It computes no
/// pictures: it signals when the view has changed, and its owner supplies them.
class Timeline : public QCustomPlot {
    Q_OBJECT

public:
    enum Medium { Screen, Paper };
    explicit Timeline(QWidget* parent = nullptr, Medium medium = Screen);

    /// Shows a scene. Within one recording, lanes keep their pictures until they get new ones. Another recording is
    /// shown whole, unless it is joined to the last one: then the view holds still while time 0 moves.
    void setScene(Scene scene);
    const Scene& scene() const { return scene_; }
    const std::vector<LaneView*>& laneViews() const { return views_; }
    /// These return null if there is no such lane.
    LaneView* laneView(const QString& id) const;
    LaneView* laneViewAt(QPointF pixel) const;
    /// Returns the overlay of pitch contours, or null if none has been made for this timeline.
    const ContourOverlay* contours() const { return contours_; }

    TimeRange range() const { return range_; }
    /// Shows this range, shifted and shrunk as needed to lie inside the scene.
    void setRange(TimeRange range);
    /// Returns the stretch that is marked across all lanes. One of no length is a cursor.
    std::optional<TimeRange> selection() const { return selection_; }
    void setSelection(std::optional<TimeRange> selection);
    /// Brings the lanes' rectangles up to date without painting.
    void layOut();
    /// Chooses the keys to draw. By default there is a legend and no colour bar.
    void setKeys(bool withLegend, bool withColourBars);
    /// Returns the pixels that the plots do not share: margins, axis, legend, and lanes with their own height.
    int heightBesidePlots() const { return heightBesidePlots_; }

    QSize sizeHint() const override { return {800, 420}; }
    QSize minimumSizeHint() const override { return {320, 300}; }

Q_SIGNALS:
    /// The range, the lanes or their size changed, so pictures are due.
    void viewChanged();
    void selectionChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    friend class ContourOverlay; // It registers itself.
    void rebuild(double picturesShiftS = 0);
    /// Returns the lane that carries the time axis, or null.
    LaneView* axisLane() const;
    void sizeLanes();
    void applyRange();

    Medium medium_;
    Scene scene_;
    std::vector<LaneView*> views_;
    std::vector<QCPLayoutElement*> legends_;
    const ContourOverlay* contours_ = nullptr;
    bool showsLegend_ = true;
    bool showsColourBars_ = false;
    int heightBesidePlots_ = 0;
    TimeRange range_;
    std::optional<TimeRange> selection_;
};

} // namespace refrain
