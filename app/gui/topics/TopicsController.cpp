#include "app/gui/topics/TopicsController.h"

#include "app/gui/topics/AnalysisController.h"
#include "core/scene/charts/TopicCharts.h"
#include "core/text/Text.h"
#include "widgets/charts/Chart.h"
#include "widgets/common/Placeholder.h"
#include "widgets/topics/TopicsPanel.h"

namespace refrain {

TopicsController::TopicsController(Workspace& workspace, MainWindow& window)
    : Controller(workspace, window), panel_(new TopicsPanel),
      page_(new Placeholder(panel_,
                            Tr::tr("Open recordings and press Analyse. Refrain then sorts their sound into topics: "
                                   "kinds of song and kinds of background.")))
{
    window.addPanel(MainWindow::Bottom, Tr::tr("Topics"), page_, Glyph::Topics);
    page_->installEventFilter(this);
    connect(panel_, &TopicsPanel::topicChosen, this, &TopicsController::showNextExample);
    connect(&workspace, &Workspace::perplexityMeasured, this, [this](PerplexityPoint point) {
        if (point.sweep == 1)
            liveCurve_.clear();
        liveCurve_.push_back(point);
        panel_->perplexity->setData(perplexityChart(liveCurve_));
        page_->setEmpty(false);
    });
    connect(&workspace.jobs(), &JobRunner::ended, this, [this](const QString& key) {
        if (key == AnalysisController::jobKey) // Also when cancelled, which puts the last model's curve back.
            showAnalysis();
    });
    follow([this] { showAnalysis(); }, &Workspace::analysisChanged);
    connect(&workspace, &Workspace::labelsChanged, this, &TopicsController::showMixtures);
}

bool TopicsController::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show && mixturesStale_)
        showMixtures();
    return false;
}

void TopicsController::showMixtures()
{
    mixturesStale_ = !page_->isVisible();
    if (mixturesStale_)
        return;
    workspace_.jobs().run(
        {"mean mixtures"},
        [analysis = workspace_.analysis(), state = workspace_.state(), swatches = workspace_.swatches()](const Job&) {
            return learnedTopics(analysis.get()) ? meanMixturesChart(*analysis, state, swatches) : ChartData();
        },
        [this](const ChartData& chart) { panel_->mixtures->setData(chart); });
}

void TopicsController::showAnalysis()
{
    const Analysis* analysis = learnedTopics(workspace_.analysis().get()) ? workspace_.analysis().get() : nullptr;
    const Swatches& swatches = workspace_.swatches();
    page_->setEmpty(!analysis);
    exampleTopic_ = -1;
    panel_->setTopics(swatches.topicLegend(), analysis ? analysis->topics->model.shares() : std::vector<float>());
    panel_->spectra->setData(analysis ? topicSpectraChart(*analysis, swatches) : ChartData());
    showMixtures();
    panel_->perplexity->setData(
        perplexityChart(analysis ? analysis->topics->model.curve : std::vector<PerplexityPoint>()));
}

void TopicsController::showNextExample(int topic)
{
    if (std::exchange(exampleTopic_, topic) != topic)
        examplesShown_ = 0;
    std::vector<TopicExample> examples = topicExamples(*workspace_.analysis(), topic);
    std::erase_if(examples,
                  [this](const TopicExample& example) { return !workspace_.state().recording(example.recording); });
    if (examples.empty())
        return;
    const TopicExample& example = examples[examplesShown_++ % examples.size()];
    workspace_.reveal(example.recording, example.stretch);
    Q_EMIT workspace_.playRequested(example.recording, example.stretch);
}

} // namespace refrain
