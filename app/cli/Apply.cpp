#include "core/pipeline/Apply.h"

#include "app/cli/Archive.h"
#include "core/pipeline/AnalysisStore.h"
#include "core/pipeline/archive/UnitsLabeller.h"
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
    labelArchive(unitsLabeller(adaptedModel(*trained, session.parameters(trained->fitted))), arguments, session);
}

} // namespace

Command applyCommand()
{
    return {"apply", Tr::tr("Label new recordings with the model of a project."),
            withArchiveOptions({{"PROJECT", Tr::tr("A project that has been analysed."), Option::Text, true},
                                audioOption(),
                                {"--out", Tr::tr("The folder for the tables."), Option::Text, true}}),
            runApply};
}

} // namespace refrain::cli
