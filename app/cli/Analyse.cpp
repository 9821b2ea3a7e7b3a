#include "app/cli/Session.h"
#include "core/pipeline/AnalysisStore.h"
#include "core/pipeline/ResultTables.h"
#include "core/text/Text.h"

#include <QDir>

namespace refrain::cli {
namespace {

void runAnalyse(const Arguments& arguments)
{
    Stopwatch clock;
    Session session(arguments);
    const Parameters parameters = session.parameters();
    const Imported imported = session.audio();
    const QString folder = arguments.text("--out");
    makeFolder(folder);
    Project project(QDir(folder).filePath("project.refrain"));

    // One step, so that a run that fails leaves an earlier project in the folder as it was.
    AnalysisRun run;
    project.edit([&] {
        run = analyse(addToProject(project, imported), parameters, session.context());
        session.report(run.analysis.skipped + run.analysis.notes);
        run.analysis.skipped = imported.skipped + run.analysis.skipped;
        project.setParameters(parameters);
        storeAnalysis(project, run);
    });
    run.seconds["total"] = clock.lap();
    const QJsonObject summary = summarise(run.analysis, project.state(), run.seconds);
    writeResults(folder, run.analysis, project.state(), summary);
    print(summary);
}

} // namespace

Command analyseCommand()
{
    return {"analyse", Tr::tr("Find the topics and units of recordings."),
            withAnalysisOptions({audioOption(),
                                 {"--out", Tr::tr("The folder for the project and the tables."), Option::Text, true},
                                 presetOption()}),
            runAnalyse};
}

} // namespace refrain::cli
