#include "widgets/figure/TimelineFigure.h"

#include "widgets/style/PlotTheme.h"
#include "widgets/timeline/LaneView.h"
#include "widgets/timeline/Timeline.h"

namespace refrain {

TimelineFigure::TimelineFigure(Scene scene, TimeRange range, const Page& page)
    : page_(page), timeline_(std::make_unique<Timeline>(nullptr, Timeline::Paper))
{
    std::erase_if(scene.lanes, [](const Lane& lane) { return lane.isOverview; });
    if (page_.heightMm <= 0) {
        double shares = 0;
        page_.heightMm = 22;
        for (const Lane& lane : scene.lanes) {
            page_.heightMm += lane.labels ? 11 : 0;
            shares += lane.labels ? 0 : lane.heightShare;
        }
        page_.heightMm += shares * (shares > 3 ? 30 : 45);
    }
    useFigureStyle(*timeline_, page_.font());
    timeline_->setViewport(QRect({}, page_.layoutSize()));
    timeline_->setScene(std::move(scene));
    timeline_->setRange(range);
    timeline_->layOut();
}

TimelineFigure::~TimelineFigure() = default;

std::function<TimelineFigure::Pictures(const Task&)> TimelineFigure::renderer() const
{
    std::vector<std::pair<LaneRenderer, Viewport>> jobs;
    for (const LaneView* view : timeline_->laneViews())
        jobs.emplace_back(view->lane().render, view->viewport(page_.dotsPerPixel()));
    return [jobs](const Task& task) {
        Pictures pictures(jobs.size());
        const auto count = static_cast<double>(jobs.size());
        for (int i = 0; i < std::ssize(jobs); ++i)
            if (const auto& [render, viewport] = jobs[i]; render)
                render(viewport, task.part(i / count, (i + 1) / count),
                       [&](LaneData data) { pictures[i] = std::move(data); });
        return pictures;
    };
}

std::function<void()> TimelineFigure::paint(const Pictures& pictures, const QString& path)
{
    for (std::size_t i = 0; i < pictures.size(); ++i)
        timeline_->laneViews()[i]->setPicture(pictures[i]);
    return paintPlot(*timeline_, page_, path);
}

} // namespace refrain
