#pragma once

#include "core/scene/figure/FigureSettings.h"
#include "widgets/export/PlotExport.h"

namespace refrain {

class Timeline;

/// A stretch of the timeline laid out for paper, in three steps so that the slow ones can leave the GUI thread.
/// The same scene and settings always give the same layout, so each step may have an object of its own.
class TimelineFigure {
public:
    using Pictures = std::vector<LaneData>;

    /// Lays out a scene from figureScene. Settings that cannot be met are an Error that says what to change.
    TimelineFigure(const Scene& all, const FigureSettings& figure);
    ~TimelineFigure();

    const Page& page() const { return page_; }
    /// Lowers or raises the resolution to fill this many dots.
    void fitPreview(QSize dots);
    /// Returns the step that renders each lane at the page's resolution. It is safe on any thread.
    std::function<Pictures(const Task&)> renderer() const;
    void setPictures(Pictures pictures);
    /// Paints the figure, and returns the step that writes its file, as paintPlot does.
    [[nodiscard]] std::function<void()> paint(const QString& path);
    QImage image();

private:
    void layOut(const FigureSettings& figure);

    Page page_;
    std::vector<LaneRenderer> contours_; ///< Their pictures follow those of the lanes.
    std::unique_ptr<Timeline> timeline_;
};

} // namespace refrain
