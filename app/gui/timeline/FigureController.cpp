#include "app/gui/timeline/FigureController.h"

#include "app/gui/shell/SaveFile.h"
#include "core/base/Error.h"
#include "core/scene/figure/Methods.h"
#include "core/scene/timeline/PitchLane.h"
#include "core/text/Text.h"
#include "widgets/export/SaveDialogs.h"
#include "widgets/figure/FigureDialog.h"
#include "widgets/figure/TimelineFigure.h"
#include "widgets/timeline/ContourOverlay.h"
#include "widgets/timeline/Timeline.h"

namespace refrain {
namespace {

constexpr auto previewJob = "figure preview";
constexpr auto lastFigureSetting = "last figure";

} // namespace

FigureController::FigureController(Workspace& workspace, MainWindow& window) : Controller(workspace, window)
{
    QAction* action = needsRecording(window.addCommand(MainWindow::FileMenu, "exportFigure", Tr::tr("&Export figure…"),
                                                       {Qt::CTRL | Qt::Key_P}, [this] { openDialog(); }));
    action->setToolTip(Tr::tr("Save what the timeline shows as PDF, SVG or PNG"));
    window.toolBar().addSeparator();
    window.addTool(action, Glyph::Export);
    needsRecording(window.addCommand(MainWindow::FileMenu, "copyMethods", Tr::tr("Copy &methods"), {},
                                     [this] { copyMethods({}); }));

    previewSoon_.setSingleShot(true);
    connect(&previewSoon_, &QTimer::timeout, this, &FigureController::preview);
}

void FigureController::openDialog()
{
    if (dialog_)
        return;
    dialog_ = new FigureDialog(&window_);
    connect(dialog_, &FigureDialog::previewNeeded, &previewSoon_, qOverload<>(&QTimer::start));
    connect(dialog_, &FigureDialog::savedFigureChosen, this, &FigureController::choose);
    connect(dialog_, &FigureDialog::exportRequested, this, &FigureController::exportFigure);
    connect(dialog_, &FigureDialog::methodsRequested, this, [this] { copyMethods(dialog_->figure()); });
    connect(dialog_, &FigureDialog::copyRequested, this, [this] {
        draw({"copy figure", Tr::tr("Copying the figure")}, false, [this](TimelineFigure& figure) {
            QApplication::clipboard()->setImage(figure.image());
            tell(Tr::tr("The figure is on the clipboard."));
        });
    });
    connect(dialog_, &FigureDialog::keepRequested, this, [this](const QString& name) {
        if (!scene_ || !workspace_.edit(Tr::tr("keeping a figure"),
                                        [&](Project& project) { saveFigure(project, name, dialog_->figure()); }))
            return;
        dialog_->setSavedNames(savedFigureNames(workspace_.state()), name);
        tell(Tr::tr("“%1” is kept in the project.").arg(name));
    });
    connect(dialog_, &FigureDialog::forgetRequested, this, [this](const QString& name) {
        workspace_.edit(Tr::tr("removing a figure"), [&](Project& project) { forgetFigure(project, name); });
        choose({});
    });
    connect(dialog_, &QDialog::finished, this, [this] {
        if (scene_) // The next figure is likely for the same journal.
            workspace_.edit(
                {}, [&](Project& project) { project.setSetting(lastFigureSetting, dialog_->figure().toJson()); });
        workspace_.jobs().cancel(previewJob);
        scene_.reset();
        std::exchange(dialog_, nullptr)->deleteLater();
    });
    choose({});
    dialog_->open();
}

FigureSettings FigureController::figureOnScreen() const
{
    const Timeline& timeline = window_.timeline();
    FigureSettings figure = FigureSettings::fromJson(workspace_.state().settings[lastFigureSetting].toObject());
    figure.recording = timeline.scene().recording;
    figure.preprocessing = timeline.scene().laneList.empty();
    figure.range = timeline.range();
    figure.otherRanges = timeline.otherRanges();
    figure.view = ViewSettings::of(workspace_.state());
    figure.lanes.clear();
    for (const Lane& lane : timeline.scene().lanes)
        if (!lane.isOverview && !(lane.labels && lane.labels->empty()))
            figure.lanes << lane.id;
    if (const Id pitched = timeline.contours()->labelSet; pitched && figure.lanes.contains("spectrogram"))
        figure.lanes << pitchLaneId(pitched);
    return figure;
}

void FigureController::choose(const QString& savedName)
{
    const FigureSettings figure = savedName.isEmpty() ? figureOnScreen() : savedFigure(workspace_.state(), savedName);
    scene_.reset();
    dialog_->setSavedNames(savedFigureNames(workspace_.state()), savedName);
    dialog_->showProblem(Tr::tr("Drawing…"));
    workspace_.jobs().run(
        {previewJob, {}, [this](const QString& problem) { dialog_->showProblem(problem); }},
        [source = workspace_.sceneSource(), figure](const Job& job) {
            return figureScene(source, figure, job.context);
        },
        [this, figure](Scene scene) {
            scene_ = std::move(scene);
            dialog_->setFigure(figure, *scene_);
        });
}

void FigureController::draw(const JobRunner::Options& job, bool forPreview,
                            const std::function<void(TimelineFigure&)>& use)
{
    if (!scene_)
        return;
    // A laid-out figure is a widget, which a worker must not hold. So it is laid out again when the pictures come.
    const auto layOut = [scene = *scene_, settings = dialog_->figure(), dots = dialog_->previewDots(), forPreview] {
        auto figure = std::make_unique<TimelineFigure>(scene, settings);
        if (forPreview)
            figure->fitPreview(dots);
        return figure;
    };
    try {
        workspace_.jobs().run(
            job, [render = layOut()->renderer()](const Job& worker) { return render(worker.context.task); },
            [layOut, use](TimelineFigure::Pictures pictures) {
                const auto figure = layOut();
                figure->setPictures(std::move(pictures));
                use(*figure);
            });
    } catch (const Error& error) {
        workspace_.jobs().cancel(previewJob);
        dialog_->showProblem(error.what());
    }
}

void FigureController::preview()
{
    draw({previewJob, {}, [this](const QString& problem) { dialog_->showProblem(problem); }}, true,
         [this](TimelineFigure& figure) {
             Page page = figure.page();
             page.dpi = dialog_->figure()[figureKeys::dpi];
             dialog_->showPreview(figure.image(), Tr::tr("%1 × %2 mm. As a PNG, %3 × %4 pixels.")
                                                      .arg(page.widthMm)
                                                      .arg(page.heightMm)
                                                      .arg(page.dots().width())
                                                      .arg(page.dots().height()));
         });
}

void FigureController::exportFigure()
{
    if (!scene_)
        return;
    const QString path = askForSavePath(dialog_, Tr::tr("Export figure"), QFileInfo(scene_->title).completeBaseName(),
                                        {"pdf", "svg", "png"});
    if (path.isEmpty())
        return;
    const JobRunner::Options job{"figure " + path, Tr::tr("Exporting the figure")};
    draw(job, false, [this, title = job.title, path](TimelineFigure& figure) {
        saveFile(workspace_, title, path, [write = figure.paint(path)](const Task&) { write(); });
    });
    if (workspace_.jobs().isRunning(job.key))
        dialog_->accept();
}

void FigureController::copyMethods(const std::optional<FigureSettings>& figure)
{
    workspace_.jobs().run(
        {"methods"},
        [source = workspace_.sceneSource(), figure](const Job& job) {
            return methodsText(source, figure, job.context.task);
        },
        [this](const QString& text) {
            QApplication::clipboard()->setText(text);
            tell(Tr::tr("The methods paragraph and its references are on the clipboard."));
        });
}

void FigureController::tell(const QString& note)
{
    if (dialog_)
        dialog_->showNote(note);
    else
        Q_EMIT workspace_.notesToShow({note});
}

} // namespace refrain
