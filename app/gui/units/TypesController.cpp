#include "app/gui/units/TypesController.h"

#include "app/gui/shell/StoreRun.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/labels/Review.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"
#include "widgets/units/UnitsPanel.h"

#include <QtWidgets>

namespace refrain {
namespace {

constexpr auto nameTheRestJob = "name the rest";

} // namespace

TypesController::TypesController(Workspace& workspace, MainWindow& window, UnitsController& units)
    : Controller(workspace, window), units_(units)
{
    addTypeSlider();
    retry_.setSingleShot(true);
    retry_.setInterval(20);
    connect(&retry_, &QTimer::timeout, this, [this] {
        if (wantedTypes_)
            setTypeCount(*wantedTypes_);
    });
    connect(&workspace, &Workspace::projectReplaced, this, [this] { wantedTypes_.reset(); });
    connect(units.panel().nameTheRest, &QToolButton::clicked, this, &TypesController::chooseExamples);
    connect(&units, &UnitsController::viewChanged, this, &TypesController::showModel);
    connect(&workspace, &Workspace::analysisChanged, this, [this] {
        workspace_.jobs().cancel(nameTheRestJob); // It started from the last model, and would put that back.
        showModel();
    });
}

void TypesController::addTypeSlider()
{
    const UnitsPanel& panel = units_.panel();
    automatic_ = panel.more->addAction(Tr::tr("&Automatic number of types"), this, [this] { setTypeCount(0); });
    automatic_->setObjectName("automaticTypes");
    connect(panel.typeCount, &QSlider::valueChanged, this, &TypesController::setTypeCount);
    connect(panel.typeCount, &QSlider::sliderMoved, this,
            [&panel](int count) { panel.typeCountText->setText(Tr::tr("%1 types").arg(count)); });
    connect(panel.typeCount, &QSlider::sliderReleased, this, [this] { dragChangedTypes_ = false; });
}

void TypesController::showModel()
{
    const UnitsPanel& panel = units_.panel();
    const Analysis* analysis = workspace_.analysis().get();
    const LabelSet* found = foundUnitsSet(workspace_.state());
    const bool showsTypes = analysis && analysis->units && analysis->units->model.tree.leafCount() > 0 && found &&
                            found->id == units_.collection()->set;
    panel.grain->setVisible(showsTypes);
    automatic_->setEnabled(showsTypes &&
                           !(analysis->fitted.isAutomatic(keys::types) && analysis->units->names.isEmpty()));
    panel.nameTheRest->setEnabled(analysis && !isBlind(workspace_.state()));
    if (!showsTypes || panel.typeCount->isSliderDown() || wantedTypes_)
        return;
    const QSignalBlocker quietly(panel.typeCount);
    const int count = typeCount(*analysis);
    panel.typeCount->setRange(1, analysis->units->model.tree.leafCount());
    panel.typeCount->setValue(count);
    panel.typeCount->setTracking(std::ssize(units_.collection()->units) <= Workspace::mostLabelsAtOnce);
    panel.typeCountText->setText(!analysis->units->names.isEmpty() ? Tr::tr("Named")
                                 : count == 1                      ? Tr::tr("1 type")
                                                                   : Tr::tr("%1 types").arg(count));
}

void TypesController::setTypeCount(int count)
{
    // A save in the background may bring another model. Notches that come meanwhile wait for it, and the last wins.
    if (workspace_.isSaving()) {
        wantedTypes_ = count;
        units_.panel().typeCountText->setText(count > 0 ? Tr::tr("%1 types").arg(count) : QString());
        return retry_.start();
    }
    wantedTypes_.reset();
    if (!workspace_.analysis() || !workspace_.analysis()->units)
        return;
    if (units_.panel().typeCount->isSliderDown() && std::exchange(dragChangedTypes_, true))
        workspace_.undoStack().joinNext(); // One drag is one step.

    const auto change = [analysis = workspace_.analysis(), count](Project& project) {
        const AnalysisRun run = withTypeCount(*analysis, count);
        Parameters parameters = project.state().parameters();
        parameters.set(keys::types, run.analysis.requested.value(keys::types));
        project.setParameters(parameters);
        storeAnalysis(project, run);
    };
    if (units_.panel().typeCount->hasTracking())
        workspace_.edit(Tr::tr("changing the number of types"), change);
    else
        workspace_.editInBackground(Tr::tr("changing the number of types"), change);
}

void TypesController::chooseExamples()
{
    const ProjectState& state = workspace_.state();
    std::vector<const LabelSet*> sets = comparableSets(state);
    std::erase_if(sets, [&](const LabelSet* set) {
        const auto hasNone = [&](const Recording& recording) { return state.labels(set->id, recording.id)->empty(); };
        return !set->holdsPeoplesUnits() || std::ranges::all_of(state.recordings, hasNone);
    });
    if (sets.empty())
        return Q_EMIT workspace_.notesToShow({Tr::tr("First name a few units of each type, to serve as examples.")});
    if (sets.size() == 1)
        return nameTheRest(sets.front()->id);
    QToolButton* button = units_.panel().nameTheRest;
    auto* menu = new QMenu(button);
    menu->setObjectName("exampleSets");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    std::stable_partition(sets.begin(), sets.end(), [&](const LabelSet* set) { return set == activeSet(state); });
    for (const LabelSet* set : sets)
        menu->addAction(Tr::tr("With “%1” as the examples").arg(set->name.simplified().replace('&', "&&")), this,
                        [this, id = set->id] { nameTheRest(id); });
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

void TypesController::nameTheRest(Id exampleSet)
{
    workspace_.jobs().run(
        {nameTheRestJob, Tr::tr("Naming units")},
        [exampleSet, state = workspace_.state(), analysis = workspace_.analysis()](const Job& job) {
            return retrain(*analysis, state, {exampleSet}, job.context);
        },
        [this](AnalysisRun run) {
            storeRun(workspace_, Tr::tr("naming the rest"), std::move(run), [this] {
                units_.showSet(foundUnitsSet(workspace_.state())->id);
                units_.panel().order->setCurrentIndex(UnitCollection::LeastCertainFirst);
            });
        });
}

} // namespace refrain
