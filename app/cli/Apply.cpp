#include "core/pipeline/Apply.h"

#include "app/cli/Session.h"
#include "core/pipeline/AnalysisStore.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

void runApply(const Arguments& arguments)
{
    Session session(arguments);
    const QString path = arguments.text("PROJECT");
    const std::shared_ptr<const Analysis> trained = loadAnalysis(readProject(path));
    if (!trained)
        failOn(path, Tr::tr("has no model yet. Analyse its recordings first."));
    const Analysis model = adaptedModel(*trained, session.parameters(trained->fitted));
    const Imported imported = session.audio();
    session.report(applyToFolder(model, imported.recordings, arguments.text("--out"), session.context()));
}

} // namespace

Command applyCommand()
{
    return {"apply", Tr::tr("Label new recordings with the model of a project."),
            withAnalysisOptions({{"PROJECT", Tr::tr("A project that has been analysed."), Option::Text, true},
                                 audioOption(),
                                 {"--out", Tr::tr("The folder for the tables."), Option::Text, true}}),
            runApply};
}

} // namespace refrain::cli
