#include "app/gui/TimelineController.h"

#include "app/gui/LanePictures.h"
#include "core/text/Text.h"
#include "widgets/timeline/TimelineNavigation.h"

namespace refrain {
namespace {

constexpr auto stagesJob = "preprocessing";

} // namespace

TimelineController::TimelineController(Workspace& workspace, MainWindow& window) : Controller(workspace, window)
{
    new LanePictures(window.timeline(), workspace.jobs());
    window.menu(MainWindow::ViewMenu).addSeparator();
    preprocessing_ = needsRecording(window.addCommand(MainWindow::ViewMenu, "preprocessing", Tr::tr("&Preprocessing"),
                                                      {Qt::Key_F4}, [this] { showScene(); }));
    preprocessing_->setCheckable(true);
    preprocessing_->setToolTip(
        Tr::tr("Show each step from the waveform to the words, under the present settings (F4)"));
    window.toolBar().addAction(preprocessing_);
    addMovementCommands();

    connect(&workspace, &Workspace::revealed, this, [this](TimeRange stretch) {
        window_.navigation().reveal(stretch);
        window_.timeline().setSelection(stretch);
    });
    connect(&workspace, &Workspace::projectReplaced, this, [this] {
        preprocessing_->setChecked(false);
        window_.timeline().setScene({}); // Ids mean something else now.
    });
    follow([this] { showScene(); }, &Workspace::changed);
}

void TimelineController::addMovementCommands()
{
    Timeline& timeline = window_.timeline();
    TimelineNavigation& navigation = window_.navigation();
    const auto add = [&](const char* name, const QString& text, const QList<QKeySequence>& keys,
                         const std::function<void()>& action) {
        QAction* command = needsRecording(window_.addCommand(MainWindow::ViewMenu, name, text, keys, action));
        command->setShortcutContext(Qt::WidgetShortcut); // Lists and fields keep these keys for themselves.
        timeline.addAction(command);
    };
    const auto wholeWidths = [&] { return timeline.scene().durationS / timeline.range().lengthS(); };
    window_.menu(MainWindow::ViewMenu).addSeparator();
    add("zoomIn", Tr::tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Up}, [&] { navigation.zoom(0.5); });
    add("zoomOut", Tr::tr("Zoom out"), {Qt::Key_Minus, Qt::Key_Down}, [&] { navigation.zoom(2); });
    add("zoomToSelection", Tr::tr("Zoom to the selection"), {Qt::CTRL | Qt::Key_E}, [&] {
        if (timeline.selection() && timeline.selection()->lengthS() > 0)
            timeline.setRange(*timeline.selection());
    });
    add("zoomAll", Tr::tr("Show the whole recording"), {Qt::CTRL | Qt::Key_0}, [&] {
        timeline.setRange({0, timeline.scene().durationS});
    });
    add("stepBack", Tr::tr("Step back"), {Qt::Key_Left}, [&] { navigation.pan(-0.1); });
    add("stepOn", Tr::tr("Step forward"), {Qt::Key_Right}, [&] { navigation.pan(0.1); });
    add("pageBack", Tr::tr("Previous page"), {Qt::Key_PageUp}, [&] { navigation.pan(-0.9); });
    add("pageOn", Tr::tr("Next page"), {Qt::Key_PageDown}, [&] { navigation.pan(0.9); });
    add("goToStart", Tr::tr("Go to the start"), {Qt::Key_Home},
        [&navigation, wholeWidths] { navigation.pan(-wholeWidths()); });
    add("goToEnd", Tr::tr("Go to the end"), {Qt::Key_End},
        [&navigation, wholeWidths] { navigation.pan(wholeWidths()); });
}

void TimelineController::showScene()
{
    const Recording* recording = workspace_.currentRecording();
    const bool stages = recording && preprocessing_->isChecked();
    if (!stages) {
        stagesKey_.clear();
        workspace_.jobs().cancel(stagesJob);
    }
    // While its stages are computed, a recording shows its results and never another recording's stages.
    if (!recording)
        window_.timeline().setScene({});
    else if (!stages || window_.timeline().scene().recording != recording->id)
        showResults();
    if (stages)
        showPreprocessing();
}

void TimelineController::showResults()
{
    const SceneSource source = workspace_.sceneSource();
    const Parameters asSet = source.project.parameters();
    const QByteArray key = Cache::fileKey(source.recording.path) + asSet.key(Stage::Features);
    std::optional<Parameters> fitted = quickSettingsFor(source);
    if (!fitted && fittedSettings_.contains(key))
        fitted = fittedSettings_[key];
    Scene scene = timelineScene(source, fitted.value_or(asSet), workspace_.cache());
    if (!fitted) {
        for (Lane& lane : scene.lanes) // Better a blank moment than a flash of the wrong band.
            if (!lane.axisUnit.isEmpty())
                lane.render = {};
        const auto use = [this, key](const Parameters& chosen) {
            fittedSettings_[key] = chosen;
            showScene();
        };
        workspace_.jobs().run(
            {"fit settings", {}, [use, asSet](const QString&) { use(asSet); }},
            [source](const Job& job) { return settingsFor(source, job.context.task); }, use);
    }
    const bool wasEmpty = window_.timeline().scene().lanes.empty();
    window_.timeline().setScene(std::move(scene));
    if (wasEmpty)
        window_.timeline().setFocus();
}

void TimelineController::showPreprocessing()
{
    const SceneSource source = workspace_.sceneSource();
    const QByteArray key = Cache::fileKey(source.recording.path) + source.project.parameters().key(Stage::Vocabulary) +
                           (source.analysis ? source.analysis->requested.key(Stage::Vocabulary) : QByteArray());
    if (std::exchange(stagesKey_, key) == key)
        return;
    workspace_.jobs().run(
        {stagesJob, Tr::tr("Preprocessing")},
        [source](const Job& job) { return preprocessingScene(source, job.context); },
        [this, key](Scene scene) {
            for (Lane& lane : scene.lanes)
                lane.pictureKey = key;
            window_.timeline().setScene(std::move(scene));
        });
}

} // namespace refrain
