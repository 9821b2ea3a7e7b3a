#include "core/scene/Methods.h"

#include "app/cli/Command.h"
#include "core/pipeline/AnalysisStore.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

void printMethods(const Arguments& arguments)
{
    SceneSource source{readProject(arguments.text("PROJECT"))};
    source.analysis = loadAnalysis(source.project);
    std::optional<FigureSettings> figure;
    if (arguments.has("--saved"))
        figure = savedFigure(source.project, arguments.text("--saved"));
    print(methodsText(source, figure, {}).toUtf8());
}

} // namespace

Command methodsCommand()
{
    return {"methods",
            Tr::tr("Print a paragraph for a paper: version, settings, seed and citations."),
            {{"PROJECT", Tr::tr("A .refrain file."), Option::Text, true},
             {"--saved", Tr::tr("Also describe the spectrogram of this figure, kept in the project.")}},
            printMethods};
}

} // namespace refrain::cli
