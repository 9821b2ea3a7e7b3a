#pragma once

#include "core/scene/Lane.h"
#include "widgets/figure/PlotExport.h"

namespace refrain {

class Timeline;

/// A stretch of the timeline laid out for paper, in three steps so that the slow ones can leave the GUI thread.
class TimelineFigure {
public:
    using Pictures = std::vector<LaneData>;

    /// A page of no height gets one that suits the lanes.
    TimelineFigure(Scene scene, TimeRange range, const Page& page);
    ~TimelineFigure();

    /// The step that renders each lane at the page's resolution. It is safe on any thread.
    std::function<Pictures(const Task&)> renderer() const;
    /// As paintPlot.
    [[nodiscard]] std::function<void()> paint(const Pictures& pictures, const QString& path);

private:
    Page page_;
    std::unique_ptr<Timeline> timeline_;
};

} // namespace refrain
