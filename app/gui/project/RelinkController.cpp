#include "app/gui/project/RelinkController.h"

#include "core/text/Text.h"
#include "widgets/common/GuideBar.h"
#include "widgets/common/MessageBar.h"

#include <QtWidgets>

namespace refrain {

RelinkController::RelinkController(Workspace& workspace, MainWindow& window, LabelController& labels)
    : Controller(workspace, window), bar_(labels.addBar("relinkBar"))
{
    auto* menu = new QMenu(Tr::tr("Find &moved recordings"), &window.menu(MainWindow::FileMenu));
    window.addBeforeExports(menu->menuAction());
    QAction* folder = needsRecording(menu->addAction(Tr::tr("In a folder…"), this, &RelinkController::askForFolder));
    folder->setObjectName("relinkFolder");
    QAction* file =
        needsRecording(menu->addAction(Tr::tr("Choose this recording's file…"), this, &RelinkController::askForFile));
    file->setObjectName("relinkFile");
    auto* later = new QAction(Tr::tr("Go on without them"), this);
    connect(later, &QAction::triggered, this, [this] {
        putOff_ = true;
        bar_->hide();
    });
    bar_->addButton(folder, Tr::tr("Search a folder…"));
    bar_->addButton(file, Tr::tr("Choose the file…"));
    bar_->addButton(later, Tr::tr("Later"));
    connect(&workspace, &Workspace::recordingsChanged, this, &RelinkController::check);
    // Files are moved while the user is in another program, and a failed job may be the first sign of it.
    connect(&workspace.jobs(), &JobRunner::failed, this, &RelinkController::check);
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && !putOff_)
            check();
    });
}

void RelinkController::check()
{
    workspace_.jobs().run( // A network drive that has gone can take long to say so.
        {"missing recordings"}, [state = workspace_.state()](const Job&) { return missingRecordings(state); },
        [this](const std::vector<Recording>& missing) {
            putOff_ = false;
            bar_->setVisible(!missing.empty());
            if (!missing.empty())
                bar_->setText(Tr::tr("Recordings that have been moved or removed: %1. Their labels are safe.\n"
                                     "The first is %2")
                                  .arg(QString::number(missing.size()), missing.front().name()));
        });
}

void RelinkController::askForFile()
{
    Recording recording = *workspace_.currentRecording();
    if (const auto missing = missingRecordings(workspace_.state()); QFile::exists(recording.path) && !missing.empty())
        recording = missing.front();
    const QString path = QFileDialog::getOpenFileName(&window_, Tr::tr("Where is %1?").arg(recording.name()),
                                                      QFileInfo(workspace_.projectPath()).path());
    if (!path.isEmpty())
        relink([recording, path](const Task&) {
            const Recording found = relinked(recording, path);
            return Relinks{{found}, {}, relinkNotes(recording, found)};
        });
}

void RelinkController::askForFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(&window_, Tr::tr("Where are the recordings?"));
    if (folder.isEmpty())
        return;
    relink([state = workspace_.state(), folder](const Task& task) {
        const std::vector<Recording> missing = missingRecordings(state);
        if (missing.empty())
            fail(Tr::tr("No recording is missing."));
        return findMovedRecordings(missing, folder, task, state.recordings);
    });
}

void RelinkController::relink(const std::function<Relinks(const Task&)>& search)
{
    workspace_.jobs().run(
        {"relink", Tr::tr("Looking for recordings")}, [search](const Job& job) { return search(job.context.task); },
        [this](const Relinks& relinks) {
            if (!relinks.found.empty())
                window_.messages().clear(); // They said that these files do not exist.
            workspace_.edit(Tr::tr("finding moved recordings"), [&](Project& project) {
                for (const Recording& found : relinks.found)
                    if (const Recording* known = project.state().recording(found.id))
                        project.put(Recording{found.id, found.path, found.info, known->fields});
            });
            Q_EMIT workspace_.notesToShow(relinks.notes);
            Q_EMIT workspace_.problemsToShow(relinks.problems);
        });
}

} // namespace refrain
