#include "app/gui/archive/ActivityController.h"

#include "app/gui/shell/TablesFolder.h"
#include "core/audio/AudioFolder.h"
#include "core/pipeline/archive/ArchiveRun.h"
#include "core/pipeline/archive/MovedArchive.h"
#include "core/pipeline/detect/FindCalls.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/results/UnitsLabeller.h"
#include "core/pipeline/species/SpeciesLabeller.h"
#include "core/pipeline/species/SpeciesStore.h"
#include "core/text/Text.h"
#include "widgets/activity/ActivityPanel.h"

#include <QtWidgets>

namespace refrain {
namespace {

QString archiveJob(const QString& folder)
{
    return "archive " + folder;
}

int channelInUse(const ProjectState& project)
{
    return project.parameters()[keys::channel];
}

/// Puts the labels in the set of archive results, in place of any that the recording has there.
void showArchiveLabels(Project& project, Id recording, const Labels& labels)
{
    const Id set = project.ensureSet(SetKind::ArchiveResults);
    LabelChange change{set, recording, *project.state().labels(set, recording), labels};
    project.changeLabels(change);
}

} // namespace

ActivityController::ActivityController(Workspace& workspace, MainWindow& window)
    : Controller(workspace, window), goOn_(new QAction(Tr::tr("Go on with the run"), this))
{
    QMenu* runMenu = addRunMenu();
    QAction* open =
        window.addCommand(MainWindow::AnalysisMenu, "openResults", Tr::tr("Open an archive's results…"), {}, [this] {
            if (const QString folder =
                    QFileDialog::getExistingDirectory(&window_, Tr::tr("Choose the folder of results"));
                !folder.isEmpty())
                openResults(folder);
        });
    open->setIconText(Tr::tr("Open results…"));
    goOn_->setObjectName("goOnWithArchive");
    goOn_->setToolTip(Tr::tr("Finish the run that was stopped. What it had done is kept."));
    goOn_->setVisible(false);
    panel_ = new ActivityPanel({runMenu->menuAction(), goOn_, open});
    window.addPanel(MainWindow::StudyPage, Tr::tr("Activity"), panel_, Glyph::Clock);

    connect(goOn_, &QAction::triggered, this, [this] {
        if (unfinished_)
            start(Run(*unfinished_));
    });
    connect(&workspace.jobs(), &JobRunner::ended, this, [this] {
        goOn_->setVisible(unfinished_ && !workspace_.jobs().isRunning(archiveJob(unfinished_->folder)));
    });
    connect(panel_, &ActivityPanel::settingsChanged, this, &ActivityController::countActivity);
    connect(panel_, &ActivityPanel::spotChosen, this, [this](ActivityCell::Spot spot) { openSpot(spot, true); });
}

QMenu* ActivityController::addRunMenu()
{
    QMenu* menu = window_.menu(MainWindow::AnalysisMenu).addMenu(Tr::tr("Appl&y a model"));
    const auto askForArchive = [this] {
        const QString path = QFileDialog::getExistingDirectory(&window_, Tr::tr("Choose the folder to label"));
        return path.isEmpty() ? QStringList() : QStringList(path);
    };
    const auto applyOwn = [this](const QStringList& filesOrFolders) {
        if (const auto analysis = workspace_.analysis())
            askWhereToRun({[analysis] { return unitsLabeller(*analysis); }, filesOrFolders},
                          {"topics.csv", "units.csv"});
    };
    QAction* folder = menu->addAction(Tr::tr("This project's, to a &folder of recordings…"), this,
                                      [=] { applyOwn(askForArchive()); });
    QAction* files = menu->addAction(Tr::tr("This project's, to some &recordings…"), this, [=, this] {
        applyOwn(
            QFileDialog::getOpenFileNames(&window_, Tr::tr("Choose the recordings to label"), {},
                                          Tr::tr("Recordings") + " (*." + recordingExtensions().join(" *.") + ')'));
    });
    QAction* species = menu->addAction(Tr::tr("This project's &species model, to a folder…"), this, [=, this] {
        const SpeciesRun run{workspace_.state().results.value(speciesModelName), channelInUse(workspace_.state())};
        askWhereToRun({[run] { return speciesLabeller(run); }, askForArchive()}, {detectionsTableName});
    });
    species->setObjectName("applySpecies");
    follow([this, species] { species->setEnabled(workspace_.state().results.contains(speciesModelName)); },
           &Workspace::changed);
    QAction* speciesFile = menu->addAction(Tr::tr("A species model from a f&ile, to a folder…"), this, [=, this] {
        if (const QString path = QFileDialog::getOpenFileName(&window_, Tr::tr("Choose the species model"));
            !path.isEmpty())
            askWhereToRun({[path, channel = channelInUse(workspace_.state())] {
                               return speciesLabeller({loadSpeciesModel(path).toFile(), channel});
                           },
                           askForArchive()},
                          {detectionsTableName});
    });
    speciesFile->setObjectName("applySpeciesFile");
    QAction* detector = menu->addAction(Tr::tr("A saved &detector, to a folder…"), this, [=, this] {
        if (const QString path = QFileDialog::getOpenFileName(&window_, Tr::tr("Choose the detector")); !path.isEmpty())
            askWhereToRun({[path] { return callsLabeller(CallDetector::load(path)); }, askForArchive()},
                          {detectionsTableName});
    });
    detector->setObjectName("applyDetector");
    folder->setObjectName("applyToFolder");
    files->setObjectName("applyToRecordings");
    follow(
        [=, this] {
            for (QAction* action : {folder, files})
                action->setEnabled(workspace_.analysis() != nullptr);
        },
        &Workspace::analysisChanged);
    return menu;
}

void ActivityController::askWhereToRun(Run run, const QStringList& tableNames)
{
    if (run.filesOrFolders.isEmpty())
        return;
    run.folder = askForTablesFolder(&window_, tableNames);
    if (!run.folder.isEmpty())
        start(run);
}

void ActivityController::start(const Run& run)
{
    unfinished_ = run;
    goOn_->setVisible(false);
    window_.showPanel(panel_);
    // It is exclusive, because a cancelled run takes a moment to release its folder.
    workspace_.jobs().run(
        {.key = archiveJob(run.folder), .title = Tr::tr("Labelling recordings"), .exclusive = true},
        [run](const Job& job) {
            return runArchive(run.makeLabeller(), listArchive(run.filesOrFolders), run.folder, job.context);
        },
        [this, folder = run.folder](const ArchiveReport& report) {
            if (unfinished_ && unfinished_->folder == folder)
                unfinished_.reset();
            goOn_->setVisible(false);
            Q_EMIT workspace_.notesToShow(
                QStringList(Tr::tr("The tables are in %1").arg(QDir::toNativeSeparators(folder))) + report.notes);
            Q_EMIT workspace_.problemsToShow(report.problems());
            openResults(folder);
        });
}

void ActivityController::openResults(const QString& folder)
{
    workspace_.jobs().run(
        {"archive results", Tr::tr("Reading the results")},
        [folder](const Job& job) {
            return std::make_shared<const ArchiveResults>(ArchiveResults::read(folder, job.context.task));
        },
        [this](std::shared_ptr<const ArchiveResults> results) {
            results_ = std::move(results);
            movedArchive_.clear();
            workspace_.jobs().cancel("archive audio");
            panel_->setResults(*results_);
            window_.showPanel(panel_);
            countActivity();
        });
}

void ActivityController::countActivity()
{
    workspace_.jobs().run(
        {"activity"},
        [results = results_, settings = panel_->settings()](const Job&) {
            return std::make_shared<const Activity>(Activity::of(*results, settings));
        },
        [this](std::shared_ptr<const Activity> activity) {
            panel_->setActivity(std::move(activity), workspace_.swatches());
        });
}

void ActivityController::askWhereArchiveIs(const std::shared_ptr<const ArchiveResults>& asked, ActivityCell::Spot spot)
{
    const QString folder = QFileDialog::getExistingDirectory(
        &window_, Tr::tr("Where is the folder %1 now?").arg(QDir::toNativeSeparators(archiveRoot(*asked))));
    if (folder.isEmpty() || asked != results_) // A run may have ended meanwhile.
        return;
    movedArchive_ = folder;
    openSpot(spot, false);
}

void ActivityController::openSpot(ActivityCell::Spot spot, bool mayAsk)
{
    constexpr double labelsAroundS = 3600;
    using Opened = std::optional<std::pair<Imported, Labels>>;
    workspace_.jobs().run(
        {"archive audio", Tr::tr("Opening")},
        [results = results_, moved = movedArchive_, spot, mayAsk](const Job& job) -> Opened {
            const QString listed = results->files[spot.file].path, found = locateRecording(*results, spot.file, moved);
            if (found.isEmpty() && mayAsk && !QFileInfo(listed).dir().exists())
                return {};
            const double atS = spot.fromS;
            return std::pair(
                importRecordings({found.isEmpty() ? listed : found}, job.context.task.silent()),
                results->labelsOf(spot.file, atS - labelsAroundS, atS + labelsAroundS, job.context.task.silent()));
        },
        [this, spot](const Opened& opened) {
            if (opened)
                showSpot(spot, opened->first, opened->second);
            else // Not from here, where a dialog would hold up the results of other jobs.
                QTimer::singleShot(0, this, [this, asked = results_, spot] { askWhereArchiveIs(asked, spot); });
        });
}

void ActivityController::showSpot(ActivityCell::Spot spot, const Imported& imported, const Labels& labels)
{
    const auto added = std::make_shared<Id>();
    const auto notes = std::make_shared<QStringList>();
    workspace_.editInBackground( // Two hours of birdsong are tens of thousands of labels.
        Tr::tr("opening a recording of the archive"),
        [added, notes, imported, labels](Project& project) {
            *added = addToProject(project, imported, notes.get()).front().id;
            showArchiveLabels(project, *added, labels);
        },
        [this, added, notes, spot] {
            if (!notes->isEmpty())
                Q_EMIT workspace_.notesToShow(*notes);
            if (workspace_.state().recording(*added))
                workspace_.reveal(*added, {spot.fromS, spot.toS});
            window_.showPanel(panel_);
        });
}

} // namespace refrain
