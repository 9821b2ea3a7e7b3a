#include "core/scene/figure/Methods.h"

#include "app/cli/Options.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

void printMethods(const Arguments& arguments)
{
    SceneSource source{readProject(arguments.text("PROJECT"))};
    source.analysis = loadAnalysis(source.project);
    if (source.project.recordings.empty())
        fail(Tr::tr("The project has no recordings."));
    source.recording = source.project.recordings.front();
    std::optional<FigureSettings> figure;
    if (arguments.has("--saved"))
        figure = savedFigure(source.project, arguments.text("--saved"));
    print(methodsText(source, figure, {}, arguments.has("--motifs")).toUtf8());
}

} // namespace

Command methodsCommand()
{
    return {"methods",
            Tr::tr("Print a paragraph for a paper: version, settings, seed and citations."),
            {projectOption(),
             {"--motifs", Tr::tr("Also describe how motifs are found, with the settings that the project keeps."),
              Option::Flag},
             {"--saved", Tr::tr("Also describe the spectrogram of this figure, kept in the project.")}},
            printMethods};
}

} // namespace refrain::cli
