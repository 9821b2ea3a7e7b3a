#include "app/gui/FigureController.h"

#include "core/text/Text.h"
#include "widgets/figure/TimelineFigure.h"
#include "widgets/timeline/Timeline.h"

namespace refrain {

FigureController::FigureController(Workspace& workspace, MainWindow& window) : Controller(workspace, window)
{
    QAction* action = needsRecording(window.addCommand(MainWindow::FileMenu, "exportFigure", Tr::tr("&Export figure…"),
                                                       {Qt::CTRL | Qt::Key_P}, [this] { exportFigure(); }));
    action->setToolTip(Tr::tr("Save what the timeline shows as PDF, SVG or PNG"));
    action->setIcon(window.style()->standardIcon(QStyle::SP_DialogSaveButton));
    window.toolBar().addSeparator();
    window.toolBar().addAction(action);
}

void FigureController::exportFigure()
{
    const Timeline& timeline = window_.timeline();
    const QString path = askForSavePath(&window_, Tr::tr("Export figure"),
                                        QFileInfo(timeline.scene().title).completeBaseName(), {"pdf", "svg", "png"});
    if (path.isEmpty())
        return;
    // Widgets live on the GUI thread, so the window owns this one until the job ends, however it ends.
    const auto figure = std::make_shared<TimelineFigure>(timeline.scene(), timeline.range(), Page{.heightMm = 0});
    const JobRunner::Options job{"figure " + path, Tr::tr("Exporting the figure")};
    auto* owner = new QObject(this);
    connect(&workspace_.jobs(), &JobRunner::ended, owner, [owner, figure, key = job.key](const QString& ended) {
        if (ended == key)
            owner->deleteLater();
    });
    workspace_.jobs().run(
        job, [render = figure->renderer()](const Job& worker) { return render(worker.context.task); },
        [this, job, path, laidOut = figure.get()](const TimelineFigure::Pictures& pictures) {
            workspace_.jobs().run(
                job,
                [path, write = laidOut->paint(pictures, path)](const Job&) {
                    write();
                    return Tr::tr("The figure is saved as %1").arg(QDir::toNativeSeparators(path));
                },
                [this](const QString& note) { Q_EMIT workspace_.notesToShow({note}); });
        });
}

} // namespace refrain
