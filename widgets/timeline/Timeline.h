#pragma once

#include "core/scene/data/Lane.h"

#include <qcustomplot.h>

namespace refrain {

class ContourOverlay;
class LaneView;

/// A scene's lanes over one time range. It draws the screen and exported figures alike, and renders nothing
/// itself: it says when the view has changed, and is given pictures.
class Timeline : public QCustomPlot {
    Q_OBJECT

public:
    enum Medium { Screen, Paper };
    explicit Timeline(QWidget* parent = nullptr, Medium medium = Screen);

    /// Lanes with the same id keep their pictures until they get new ones, unless the recording is another. If that
    /// is joined to the last one, the view holds still while time 0 moves.
    void setScene(Scene scene);
    const Scene& scene() const { return scene_; }
    const std::vector<LaneView*>& laneViews() const { return views_; }
    /// Null where there is none.
    LaneView* laneView(const QString& id) const;
    LaneView* laneViewAt(QPointF pixel) const;
    /// Returns the overlay of pitch contours, or null if none has been made for this timeline.
    const ContourOverlay* contours() const { return contours_; }

    TimeRange range() const { return range_; }
    /// Shifted and shrunk as needed to lie inside the scene.
    void setRange(TimeRange range);
    /// A stretch, or with no length a cursor, marked across all lanes.
    std::optional<TimeRange> selection() const { return selection_; }
    void setSelection(std::optional<TimeRange> selection);
    /// Brings the lanes' rectangles up to date without painting.
    void layOut();
    /// By default there is a legend and no colour bar.
    void setKeys(bool withLegend, bool withColourBars);
    /// In pixels, what is not shared among the plots: margins, axis, legend, and lanes with their own height.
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
    /// The lane that carries the time axis, or null.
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
