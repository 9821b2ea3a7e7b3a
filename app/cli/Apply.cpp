#include "core/pipeline/analysis/Apply.h"

#include "app/cli/Archive.h"
#include "core/base/FreedMemory.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/results/UnitsLabeller.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

Analysis modelOfProject(const QString& path, Session& session)
{
    QStringList damage;
    const std::shared_ptr<const Analysis> trained = loadAnalysis(readProject(path), &damage);
    if (!trained && !damage.isEmpty())
        fail(damage.first());
    session.report(damage);
    if (!trained)
        failOn(path, Tr::tr("has no model yet. Analyse its recordings first."));
    return modelAlone(*trained);
}

void runApply(const Arguments& arguments)
{
    Session session(arguments);
    reuseFreedMemory();
    const Analysis model = modelOfProject(arguments.text("PROJECT"), session);
    labelArchive(unitsLabeller(adaptedModel(model, session.parameters(model.fitted))), arguments, session);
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
