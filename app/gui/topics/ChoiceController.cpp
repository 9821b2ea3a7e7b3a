#include "app/gui/topics/ChoiceController.h"

#include "app/gui/shell/ChangeParameters.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/text/Text.h"
#include "widgets/topics/ChoicePanel.h"

namespace refrain {

ChoiceController::ChoiceController(Workspace& workspace, MainWindow& window) : Controller(workspace, window)
{
    auto* panel = new ChoicePanel;
    panel->setObjectName("choicePage");
    window.addPanel(MainWindow::Bottom, Tr::tr("Model choice"), panel, Glyph::Chart);
    connect(panel, &ChoicePanel::vocabularySearchRequested, this, [this, panel] {
        workspace_.jobs().run(
            {"choose vocabulary", Tr::tr("Trying vocabulary sizes")},
            [state = workspace_.state()](const Job& job) {
                return inertiaCurve(state.recordings, state.parameters(), {}, job.context);
            },
            [panel](InertiaCurve curve) { panel->setInertia(std::move(curve)); });
    });
    connect(panel, &ChoicePanel::topicSearchRequested, this, [this, panel](const TopicGrid& grid) {
        workspace_.jobs().run(
            {"choose topics", Tr::tr("Trying topic settings")},
            [state = workspace_.state(), grid](const Job& job) {
                const LabelSet* labels = referenceSet(state);
                return searchTopicGrid(state, labels ? labels->id : 0, grid, job.context);
            },
            [panel](std::vector<GridPoint> points) { panel->setGrid(std::move(points)); });
    });
    connect(panel, &ChoicePanel::vocabularyChosen, this, [this](qlonglong size) {
        adopt(Tr::tr("%1 words").arg(size),
              [size](Parameters& parameters) { parameters.set(keys::vocabularySize, size); });
    });
    connect(panel, &ChoicePanel::pointChosen, this, [this](const GridPoint& point) {
        adopt(Tr::tr("%1 topics, alpha %2, beta %3").arg(point.topics).arg(point.alpha).arg(point.beta),
              [&](Parameters& parameters) { point.adoptIn(parameters); });
    });

    // A search speaks only of the recordings and the earlier stages' settings that it ran with.
    const auto forgetUnless = [this](Stage::Number stage, QByteArray& basis, const char* job,
                                     const std::function<void()>& forget) {
        QByteArray now = workspace_.state().parameters().cacheKey(stage);
        for (const Recording& recording : workspace_.state().recordings)
            now += recording.path.toUtf8();
        if (std::exchange(basis, now) == now)
            return;
        workspace_.jobs().cancel(job);
        forget();
    };
    follow(
        [=, this] {
            forgetUnless(Stage::Features, inertiaBasis_, "choose vocabulary", [panel] { panel->setInertia({}); });
            forgetUnless(Stage::Vocabulary, gridBasis_, "choose topics", [panel] { panel->setGrid({}); });
        },
        &Workspace::settingsChanged, &Workspace::recordingsChanged);
}

void ChoiceController::adopt(const QString& description, const std::function<void(Parameters&)>& change)
{
    if (changeParameters(workspace_, change))
        Q_EMIT workspace_.notesToShow(
            {Tr::tr("The settings now have %1. Press Analyse to use them.").arg(description)});
}

} // namespace refrain
