#include "app/cli/Session.h"
#include "core/labels/LabelFile.h"
#include "core/pipeline/archive/ArchiveRun.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/results/ResultTables.h"
#include "core/pipeline/results/UnitsLabeller.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/text/Text.h"

#include "core/pipeline/analysis/Analyse.h"
#include "core/pipeline/analysis/NameFromExamples.h"
#include "core/pipeline/labels/LabelImport.h"
#include <QDir>

namespace refrain::cli {
namespace {

void runAnalyse(const Arguments& arguments)
{
    Stopwatch clock;
    Session session(arguments);
    const Parameters parameters = session.parameters();
    const Imported imported = session.audio();
    std::optional<LabelTable> examples;
    if (arguments.has("--examples")) {
        examples = readLabelFile(arguments.text("--examples"));
        session.report(describeSkipped(arguments.text("--examples"), *examples));
    }
    const QString folder = arguments.text("--out");
    makeFolder(folder);
    Project project(QDir(folder).filePath("project.refrain"));

    // One step, so that a run that fails leaves an earlier project in the folder as it was.
    AnalysisRun run;
    bool holdsAll = true;
    project.edit([&] {
        const ProjectState given{.recordings = addToProject(project, imported)};
        QStringList notes;
        const auto marked = examples ? labelsByRecording(*examples, given, notes) : std::map<Id, Labels>();
        session.report(notes);
        const double analysisShare = examples ? 0.5 : 1;
        run = analyse(given.recordings, parameters, session.context().part(0, analysisShare));
        session.report(run.analysis.skipped + run.analysis.notes);
        holdsAll = run.analysis.recordingTopics.size() == run.analysis.recordings.size();
        if (examples) {
            const Timings seconds = run.seconds;
            run = nameFromExamples(std::move(run.analysis), project.state(), marked,
                                   session.context().part(analysisShare, 1),
                                   QFileInfo(arguments.text("--examples")).fileName());
            run.seconds.insert(seconds);
        }
        run.analysis.skipped = imported.skipped + run.analysis.skipped;
        project.setParameters(parameters);
        storeAnalysis(project, run);
    });
    if (!holdsAll) {
        const ArchiveReport report =
            runArchive(unitsLabeller(run.analysis), listArchive(arguments.list("AUDIO")), folder, session.newPhase());
        for (const QString& message : report.skipped)
            if (!run.analysis.skipped.contains(message))
                session.report({message});
        session.report(report.notes + QStringList(Tr::tr("That is done: the tables hold all the recordings.")));
        run.analysis.skipped = report.skipped;
    }
    run.seconds["total"] = clock.lap();
    const QJsonObject summary = summarise(run.analysis, project.state(), run.seconds);
    if (!holdsAll)
        writeSummary(folder, summary);
    else
        writeResults(folder, run.analysis, project.state(), summary);
    print(summary);
}

} // namespace

Command analyseCommand()
{
    return {
        "analyse", Tr::tr("Find the topics and units of recordings."),
        withAnalysisOptions(
            {audioOption(),
             {"--out", Tr::tr("The folder for the project and the tables."), Option::Text, true},
             presetOption(),
             {"--examples", Tr::tr("A few named units, as in units.csv or any label file, to name the rest after.")}}),
        runAnalyse};
}

} // namespace refrain::cli
