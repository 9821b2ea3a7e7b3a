#include "app/gui/project/FileController.h"

#include "app/gui/shell/RecentProjects.h"
#include "app/gui/shell/SaveFile.h"
#include "core/audio/AudioFolder.h"
#include "core/pipeline/common/Demo.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/labels/LabelImport.h"
#include "core/text/OutputGuard.h"
#include "core/text/Text.h"
#include "widgets/common/MessageBar.h"
#include "widgets/common/Welcome.h"
#include "widgets/export/SaveDialogs.h"

#include <QtWidgets>

namespace refrain {
namespace {

constexpr auto openFolderKey = "lastOpenFolder";

QString lastOpenFolder()
{
    return QSettings().value(openFolderKey, QDir::homePath()).toString();
}

} // namespace

FileController::FileController(Workspace& workspace, MainWindow& window) : Controller(workspace, window)
{
    const auto menu = MainWindow::FileMenu;
    window.addCommand(menu, "newProject", Tr::tr("&New project"), {QKeySequence::New},
                      [this] { workspace_.closeProject(); });
    QAction* openFiles =
        window.addCommand(menu, "open", Tr::tr("&Open…"), {QKeySequence::Open}, [this] { askForFiles(); });
    openFiles->setToolTip(Tr::tr("Add recordings, or open a project"));
    QAction* openFolder = window.addCommand(menu, "openFolder", Tr::tr("Open a &folder…"),
                                            {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, [this] { askForFolder(); });
    QMenu* recent = window.menu(menu).addMenu(Tr::tr("Open a &recent project"));
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    QAction* demo = window.addCommand(menu, "openDemo", Tr::tr("Open the &demo"), {}, [this] { openDemo(); });
    window.menu(menu).addSeparator();
    QAction* save = window.addCommand(menu, "save", Tr::tr("&Save"), {QKeySequence::Save}, [this] {
        if (workspace_.isUntitled())
            askWhereToSave();
        else
            window_.statusBar()->showMessage(Tr::tr("Every change is saved as you make it."), 3000);
    });
    QAction* saveAs = window.addCommand(menu, "saveAs", Tr::tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                                        [this] { askWhereToSave(); });
    follow(
        [this, save, saveAs] {
            for (QAction* action : {save, saveAs})
                action->setEnabled(workspace_.holdsWork() || !workspace_.isUntitled());
        },
        &Workspace::changed);
    window.menu(menu).addSeparator();
    window.beginExports();
    window.addTool(openFiles, Glyph::Open);

    openFolder->setToolTip(Tr::tr("Add all its recordings, with the labels beside them"));
    demo->setToolTip(Tr::tr("Try Refrain on a synthetic whale song"));
    Welcome* welcome = &window.welcome();
    welcome->addButton(openFiles, Glyph::Open);
    welcome->addButton(openFolder, Glyph::Folder);
    welcome->addButton(demo, Glyph::Explore);
    follow([welcome] { welcome->setRecentProjects(recentProjects()); }, &Workspace::projectReplaced);
    connect(
        welcome, &Welcome::projectChosen, this, [this](const QString& path) { open({path}); }, Qt::QueuedConnection);

    connect(&window, &MainWindow::filesDropped, this, &FileController::open);
    follow([this] { rememberProject(workspace_); }, &Workspace::projectPathChanged, &Workspace::recordingsChanged);
}

void FileController::open(QStringList paths)
{
    const auto isProject = [](const QString& path) { return path.endsWith(".refrain", Qt::CaseInsensitive); };
    if (const auto found = std::find_if(paths.begin(), paths.end(), isProject); found != paths.end()) {
        const QString project = *found;
        paths.removeIf(isProject);
        return workspace_.openProject(project, [this, paths] { open(paths); });
    }
    QStringList labelFiles;
    std::ranges::copy_if(paths, std::back_inserter(labelFiles), isLabelFile);
    paths.removeIf(isLabelFile);
    const auto openOtherLabels = [this, labelFiles](const Imported& imported) {
        if (labelFiles.isEmpty())
            return;
        QSet<QString> read; // The files beside a recording have come in with it.
        for (const auto& sidecars : imported.sidecars)
            for (const SidecarLabels& sidecar : sidecars)
                read << QFileInfo(sidecar.path).canonicalFilePath();
        QStringList others = labelFiles;
        others.removeIf([&](const QString& path) { return read.contains(QFileInfo(path).canonicalFilePath()); });
        if (!others.isEmpty())
            openLabels(others);
    };
    if (paths.isEmpty())
        return openOtherLabels({});
    addRecordings([paths](const Task&) { return paths; }, openOtherLabels);
}

void FileController::openDemo()
{
    if (!workspace_.closeProject())
        return;
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/demo";
    addRecordings(
        [folder](const Task& task) {
            const OutputGuard guard(folder, "demo"); // The user may have edited its labels.
            return QStringList{writeDemo(folder, 0, task)};
        },
        [this](const Imported&) {
            Q_EMIT workspace_.notesToShow(
                {Tr::tr("This song is synthetic: Refrain made it up, so its labels are exactly true.")});
            Q_EMIT workspace_.analysisRequested();
        });
}

void FileController::addRecordings(const std::function<QStringList(const Task&)>& findPaths,
                                   const std::function<void(const Imported&)>& then)
{
    workspace_.jobs().run(
        {QString("import %1").arg(++imports_), Tr::tr("Opening")},
        [findPaths](const Job& job) {
            return importRecordings(findPaths(job.context.task.part(0, 0.1)), job.context.task.part(0.1, 1));
        },
        [this, then](Imported found) {
            const auto imported = std::make_shared<const Imported>(std::move(found));
            const auto first = std::make_shared<Id>();
            const auto notes = std::make_shared<QStringList>();
            workspace_.editInBackground(
                Tr::tr("adding recordings"),
                [imported, first, notes](Project& project) {
                    *first = addToProject(project, *imported, notes.get()).front().id;
                },
                [this, then, imported, first, notes] {
                    workspace_.setCurrentRecording(*first);
                    if (!notes->isEmpty())
                        Q_EMIT workspace_.notesToShow(*notes);
                    Q_EMIT workspace_.problemsToShow(imported->skipped + imported->warnings);
                    then(*imported);
                });
        });
}

void FileController::askForFiles()
{
    const QString filters = Tr::tr("Recordings and projects") + " (*.refrain *." + recordingExtensions().join(" *.") +
                            ");;" + Tr::tr("All files") + " (*)";
    const QStringList paths = QFileDialog::getOpenFileNames(&window_, Tr::tr("Open"), lastOpenFolder(), filters);
    if (!paths.isEmpty())
        QSettings().setValue(openFolderKey, QFileInfo(paths.front()).path());
    open(paths);
}

void FileController::askForFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(&window_, Tr::tr("Open a folder"), lastOpenFolder());
    if (folder.isEmpty())
        return;
    QSettings().setValue(openFolderKey, folder);
    open({folder});
}

void FileController::askWhereToSave()
{
    const Recording* recording = workspace_.currentRecording();
    const QString content = recording ? recording->path : Tr::tr("Species model");
    const QString name = QFileInfo(workspace_.isUntitled() ? content : workspace_.projectPath()).completeBaseName();
    if (const QString path = askForSavePath(&window_, Tr::tr("Save the project"), name, {"refrain"}); !path.isEmpty())
        workspace_.saveAs(path, [this, path] {
            window_.messages().clear(); // Any complaint about the old place no longer holds.
            tellSaved(workspace_, path);
        });
}

void FileController::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (auto [path, title] : recentProjects())
        menu.addAction(title.replace('&', "&&"), this, [this, path = path] { open({path}); });
    if (menu.isEmpty())
        menu.addAction(Tr::tr("None yet"))->setEnabled(false);
}

} // namespace refrain
