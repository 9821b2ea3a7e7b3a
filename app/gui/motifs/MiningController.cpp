#include "app/gui/motifs/MiningController.h"

#include "app/gui/shell/SaveFile.h"
#include "app/gui/shell/TablesFolder.h"
#include "core/pipeline/motifs/MotifMining.h"
#include "core/pipeline/motifs/ProfileTables.h"
#include "core/scene/timeline/MotifScene.h"
#include "core/text/OutputGuard.h"
#include "core/text/Text.h"
#include "widgets/export/SaveDialogs.h"

#include <QtWidgets>

namespace refrain {

MiningController::MiningController(Workspace& workspace, MainWindow& window) : Controller(workspace, window)
{
    QMenu* menu = window.menu(MainWindow::AnalysisMenu).addMenu(Tr::tr("Tables of motifs and calls"));
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& action) {
        needsRecording(menu->addAction(text, this, action))->setObjectName(name);
    };
    add("mineMotifs", Tr::tr("Each recording's motif and discord, with clips…"), [this] { mine(0, false); });
    add("mineChunks", Tr::tr("The same for every 30 seconds…"), [this] { mine(30, false); });
    add("detectCalls", Tr::tr("Which 5-second segments have a call…"), [this] { mine(0, true); });
    add("joinProfile", Tr::tr("This recording's profile against another…"), [this] { join(); });
}

void MiningController::mine(double chunkS, bool calls)
{
    constexpr double segmentS = 5;
    const QString name = calls ? "calls.csv" : "motifs.csv", folder = askForTablesFolder(&window_, {name});
    if (folder.isEmpty())
        return;
    const QString path = QDir(folder).filePath(name), clips = QDir(folder).filePath("clips");
    run(path, [=, state = workspace_.state(), analysis = workspace_.analysis()](const Task& task) {
        const ProfileSettings settings = storedProfileSettings(state);
        const Mining mining(state.recordings, calls ? settings.forCalls() : settings, state.parameters(), analysis,
                            chunkS, task);
        return Planned(mining.cost(), [=](const Context& context) {
            OutputGuard guard(folder, calls ? "calls" : "motifs");
            const MinedTable table =
                calls ? detectCalls(mining, segmentS, context) : mineMotifs(mining, 1, clips, context);
            writeFile(path, table.csv);
            return table.skipped + guard.takeNotes();
        });
    });
}

void MiningController::join()
{
    const SceneSource source = workspace_.sceneSource();
    QStringList names;
    for (const Recording& recording : source.project.recordings)
        names << QString("%1. %2").arg(names.size() + 1).arg(recording.name());
    bool chosen = false;
    const QString name = QInputDialog::getItem(&window_, Tr::tr("Matrix profile"),
                                               Tr::tr("Look for the nearest sounds in:"), names, 0, false, &chosen);
    const QString path =
        chosen ? askForSavePath(&window_, Tr::tr("Save"), Tr::tr("Matrix profile"), {"csv"}) : QString();
    if (path.isEmpty())
        return;
    run(path,
        [=, both = std::array{source.recording, source.project.recordings[names.indexOf(name)]}](const Task& task) {
            const ProfilePlan plan = planProfile(both, storedProfileSettings(source.project),
                                                 source.project.parameters(), source.analysis, task);
            return Planned(
                {ProfileCost::joinPairs(both[0], both[1], plan), plan.featureCount, plan.pool},
                [=](const Context& context) {
                    const RecordingProfile result = computeProfile(both[0], plan, {&both[1]}, context);
                    writeFile(path, profileTable(result.distances, result.profile.neighbours, result.frames->grid));
                    return QStringList();
                });
        });
}

void MiningController::run(const QString& path, const std::function<Planned(const Task&)>& plan)
{
    const JobRunner::Options options{"mining " + path, Tr::tr("Finding motifs")};
    workspace_.jobs().run(
        options, [plan](const Job& job) { return plan(job.context.task); },
        [this, options, path](const Planned& planned) {
            const QString question =
                Tr::tr("This will take %1. A longer motif, in the Motifs panel, is quicker. Start?")
                    .arg(ProfileCost::inWords(planned.first.seconds));
            if (planned.first.isSlow() &&
                QMessageBox::question(&window_, Tr::tr("Find motifs"), question) != QMessageBox::Yes)
                return;
            workspace_.jobs().run(
                options, [work = planned.second](const Job& job) { return work(job.context); },
                [this, path](const QStringList& skipped) {
                    tellSaved(workspace_, path);
                    Q_EMIT workspace_.problemsToShow(skipped);
                });
        });
}

} // namespace refrain
