#include "widgets/timeline/Timeline.h"

#include "core/scene/data/Reduce.h"
#include "widgets/charts/Legend.h"
#include "widgets/timeline/ColourBar.h"
#include "widgets/timeline/FileMarks.h"
#include "widgets/timeline/LabelBoxes.h"
#include "widgets/timeline/LabelPainter.h"
#include "widgets/timeline/TimeTicker.h"
#include "widgets/timeline/ValueTicks.h"

namespace refrain {
namespace {

constexpr double shortestRangeS = 0.002;

/// The selection, and in the overview the visible range. Its own layer is redrawn without the lanes.
class TimelineMarks : public QCPLayerable {
public:
    explicit TimelineMarks(Timeline* timeline) : QCPLayerable(timeline, "overlay"), timeline_(*timeline) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter* painter) override
    {
        const QColor accent = timeline_.palette().color(QPalette::Highlight);
        for (const LaneView* view : timeline_.laneViews()) {
            const auto box = [&](TimeRange range) {
                const auto x = [&](double timeS) {
                    return std::clamp<double>(view->xAt(timeS), view->left() - 4, view->right() + 4);
                };
                return QRectF(QPointF(x(range.fromS), view->top()),
                              QPointF(x(range.toS), view->top() + view->height()));
            };
            painter->setClipRect(view->rect());
            if (view->lane().isOverview) {
                const QColor veil(128, 128, 128, 140);
                painter->fillRect(box({view->range().fromS, timeline_.range().fromS}), veil);
                painter->fillRect(box({timeline_.range().toS, view->range().toS}), veil);
                painter->setPen(QPen(accent.lighter(130), 2));
                painter->drawRect(box(timeline_.range()).adjusted(0, 1, 0, -1));
            } else if (const auto selection = timeline_.selection()) {
                const QRectF area = box(*selection);
                painter->fillRect(area, QColor(accent.red(), accent.green(), accent.blue(), 50));
                painter->setPen(QPen(accent.lighter(130), 1));
                painter->drawLine(area.topLeft(), area.bottomLeft());
                painter->drawLine(area.topRight(), area.bottomRight());
            }
        }
    }

private:
    Timeline& timeline_;
};

/// What the layout depends on, apart from sizes.
QStringList outline(const Scene& scene)
{
    QStringList parts = {QString::number(scene.files.size()), QString::number(scene.clockStart.has_value())};
    for (const Lane& lane : scene.lanes) {
        parts << lane.id;
        for (const LegendEntry& entry : lane.legend)
            parts << entry.name;
    }
    return parts;
}

} // namespace

Timeline::Timeline(QWidget* parent, Medium medium) : QCustomPlot(parent), medium_(medium)
{
    setFocusPolicy(Qt::StrongFocus);
    new FileMarks(this, medium);
    new LabelBoxes(this);
    if (medium == Screen)
        new TimelineMarks(this);
    rebuild();
}

void Timeline::setScene(Scene scene)
{
    const bool sameOutline = outline(scene) == outline(scene_);
    const bool another = scene.recording != scene_.recording || scene.durationS != scene_.durationS;
    double shiftS = 0;
    if (const auto last = std::ranges::find(scene.files, scene_.recording, &SceneFile::recording);
        another && scene.files.size() > 1 && last != scene.files.end()) {
        shiftS = last->range.fromS;
        range_ = range_.shifted(shiftS);
        if (range_.within({0, scene.durationS}).lengthS() <= 0)
            range_ = {0, range_.lengthS()};
    } else if (another) {
        views_.clear();
        range_ = {0, scene.durationS};
    }
    if (another)
        setSelection({});
    scene_ = std::move(scene);
    if (another || !sameOutline)
        return rebuild(shiftS);
    for (std::size_t i = 0; i < views_.size(); ++i)
        views_[i]->setLane(scene_.lanes[i], scene_.swatches);
    sizeLanes();
    applyRange();
}

void Timeline::setKeys(bool withLegend, bool withColourBars)
{
    showsLegend_ = withLegend;
    showsColourBars_ = withColourBars;
    rebuild();
}

LaneView* Timeline::axisLane() const
{
    const auto last =
        std::find_if(views_.rbegin(), views_.rend(), [](LaneView* view) { return !view->lane().isOverview; });
    return last == views_.rend() ? nullptr : *last;
}

void Timeline::rebuild(double picturesShiftS)
{
    std::vector<LaneView*> views;
    for (const Lane& lane : scene_.lanes) {
        LaneView* old = laneView(lane.id);
        LaneView* view = views.emplace_back(new LaneView(this, old ? old->lane() : lane, scene_.swatches));
        if (old)
            view->setPicture(shiftedPicture(old->picture(), picturesShiftS));
        view->setLane(lane, scene_.swatches);
        view->setColourBar(showsColourBars_);
    }
    plotLayout()->clear();
    plotLayout()->setRowSpacing(0);
    setBackground(palette().base());
    views_ = std::move(views);
    int row = 0;
    for (LaneView* view : views_)
        plotLayout()->addElement(row++, 0, view);
    legends_.clear();
    // One for each lane, since lanes use the same colours for different things.
    const auto keyed = std::ranges::count_if(scene_.lanes, [](const Lane& lane) { return !lane.legend.empty(); });
    for (const Lane& lane : scene_.lanes) {
        if (!showsLegend_ || lane.legend.empty())
            continue;
        std::vector<LegendEntry> named = lane.legend;
        std::erase_if(named, [](const LegendEntry& entry) { return entry.name.isEmpty(); });
        // The screen gives a legend one row, which holds many topics only by their numbers.
        const bool numbered = medium_ == Screen && !lane.labels && named.size() > 7;
        for (LegendEntry& entry : named)
            if (numbered && !entry.swatch.grey)
                entry.name = QString::number(entry.column);
        auto* key = new Legend(this, std::move(named), medium_ == Screen);
        key->setHeading(keyed > 1 || numbered ? lane.listedName() : QString());
        plotLayout()->addElement(row++, 0, legends_.emplace_back(key));
    }
    if (const LaneView* lane = axisLane()) {
        lane->timeAxis()->setVisible(true);
        lane->timeAxis()->setTicker(QSharedPointer<TimeTicker>::create(scene_));
    }
    sizeLanes();
    setRange(range_);
}

void Timeline::sizeLanes()
{
    // Every lane has the same margins left and right, which is what lines them up.
    const QFontMetrics metrics = fontMetrics();
    const int line = metrics.height();
    const bool hasImage = std::ranges::any_of(scene_.lanes, [](const Lane& lane) { return !lane.valueUnit.isEmpty(); });
    const int right =
        showsColourBars_ && hasImage ? colourBarWidth(metrics) : (scene_.clockStart ? 2 * line : 3 * line / 2);
    int widestTick = metrics.horizontalAdvance(medium_ == Screen ? "000000" : "0000");
    for (const Lane& lane : scene_.lanes)
        if (!lane.ticksInThousands)
            widestTick = std::max(widestTick, metrics.horizontalAdvance(tickText(std::round(lane.high))));
    int left = widestTick + 2 * line;
    for (const Lane& lane : scene_.lanes)
        if (lane.labels || lane.isOverview)
            left = std::max(left,
                            std::min({metrics.horizontalAdvance(lane.title) + 10, 8 * line, viewport().width() / 4}));
    std::vector<int> fixedHeights;
    double freeHeight = viewport().height(), shares = 0;
    for (int i = 0; i < std::ssize(legends_); ++i) {
        legends_[i]->setMargins({left, 0, line / 2, 0});
        const int height = legends_[i]->minimumOuterSizeHint().height();
        plotLayout()->setRowStretchFactor(static_cast<int>(views_.size()) + i, height);
        freeHeight -= height;
    }
    // On a small screen, lanes of labels give up rows of names before they crowd out the spectrogram.
    const auto labelLanes =
        std::ranges::count_if(views_, [](LaneView* view) { return view->lane().labels != nullptr; });
    const int labelRoom = medium_ == Screen && labelLanes > 0
                              ? static_cast<int>(0.35 * freeHeight) / static_cast<int>(labelLanes)
                              : QWIDGETSIZE_MAX;
    for (LaneView* view : views_) {
        const Lane& lane = view->lane();
        const bool titled = !view->hasOwnHeight() && !lane.title.isEmpty();
        const int bottom = view == axisLane() ? 2 * line + 12 : (view->hasOwnHeight() ? 0 : line / 2);
        // QCustomPlot leaves out a tick's number that would cross the top of the page.
        const int top = line / 2 + (view == views_.front() && !view->hasOwnHeight() ? 2 : 0);
        view->setMargins({left, titled ? line + 2 : top, right, bottom});
        const int needed = lane.labels ? labelLaneHeight(*lane.labels, metrics, labelRoom) : 3 * line / 2;
        fixedHeights.push_back(view->hasOwnHeight() ? std::max(qRound(needed * lane.heightShare), line) : 0);
        freeHeight -= fixedHeights.back() + view->margins().top() + bottom;
        shares += fixedHeights.back() ? 0 : lane.heightShare;
    }
    heightBesidePlots_ = viewport().height() - static_cast<int>(freeHeight);
    for (int row = 0; row < std::ssize(views_); ++row) {
        LaneView& view = *views_[row];
        const int fixed = fixedHeights[row];
        view.setMinimumSize(0, std::max(fixed, 1));
        view.setMaximumSize(QWIDGETSIZE_MAX, fixed ? fixed : QWIDGETSIZE_MAX);
        // The grid shares out whole rows, margins included.
        const double inner = fixed ? fixed : std::max(freeHeight, 1.0) * view.lane().heightShare / shares;
        plotLayout()->setRowStretchFactor(row, inner + view.margins().top() + view.margins().bottom());
    }
    if (const LaneView* lane = axisLane())
        lane->timeAxis()->ticker()->setTickCount(
            std::max(viewport().width() / ((scene_.clockStart ? 10 : 7) * line), 2));
    layOut();
}

void Timeline::layOut()
{
    updateLayout();
}

void Timeline::applyRange()
{
    for (LaneView* view : views_) {
        const TimeRange shown = view->lane().isOverview ? scene_.extent() : range_;
        view->timeAxis()->setRange(shown.fromS, shown.toS);
    }
    if (const LaneView* lane = axisLane())
        lane->timeAxis()->setLabel(timeAxisLabel(scene_, range_));
    if (medium_ == Screen)
        replot(rpQueuedReplot);
    Q_EMIT viewChanged();
}

LaneView* Timeline::laneView(const QString& id) const
{
    const auto found =
        std::find_if(views_.begin(), views_.end(), [&](LaneView* view) { return view->lane().id == id; });
    return found == views_.end() ? nullptr : *found;
}

LaneView* Timeline::laneViewAt(QPointF pixel) const
{
    const auto found = std::find_if(views_.begin(), views_.end(),
                                    [&](LaneView* view) { return view->rect().contains(pixel.toPoint()); });
    return found == views_.end() ? nullptr : *found;
}

void Timeline::setRange(TimeRange range)
{
    const TimeRange extent = scene_.extent();
    const double lengthS = std::min(std::max(range.lengthS(), shortestRangeS), extent.lengthS());
    const double fromS =
        std::max(std::min((range.fromS + range.toS - lengthS) / 2, extent.toS - lengthS), extent.fromS);
    range_ = {fromS, fromS + lengthS};
    applyRange();
}

void Timeline::setSelection(std::optional<TimeRange> selection)
{
    if (std::exchange(selection_, selection) == selection)
        return;
    layer("overlay")->replot();
    Q_EMIT selectionChanged();
}

void Timeline::resizeEvent(QResizeEvent* event)
{
    QCustomPlot::resizeEvent(event);
    sizeLanes();
    applyRange();
}

void Timeline::changeEvent(QEvent* event)
{
    QCustomPlot::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        rebuild();
}

} // namespace refrain
