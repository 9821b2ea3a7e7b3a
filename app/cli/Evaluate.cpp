#include "app/cli/Options.h"
#include "core/pipeline/labels/LabelSetNamed.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/scene/charts/ComparisonCharts.h"
#include "core/text/Text.h"
#include "widgets/charts/SaveChart.h"

#include <QDir>

namespace refrain::cli {
namespace {

Id setToCompare(const ProjectState& project, const QString& name, Id fallback)
{
    if (!name.isEmpty())
        return labelSetNamed(project, name).id;
    if (!fallback)
        fail(Tr::tr(
            "The project needs people's labels and found units, or two sets named with --labels and --against."));
    return fallback;
}

void evaluate(const Arguments& arguments)
{
    const ProjectState project = readProject(arguments.text("PROJECT"));
    const ComparisonRequest usual = defaultComparison(project);
    const Comparison comparison =
        compareSets(project, loadAnalysis(project).get(),
                    {setToCompare(project, arguments.text("--labels"), usual.reference),
                     setToCompare(project, arguments.text("--against"), usual.judged),
                     arguments.has("--merge-doubtful"), parseNameMerges(arguments.list("--merge"))},
                    {});
    if (arguments.has("--out")) {
        const ComparisonCharts charts(comparison);
        makeFolder(arguments.text("--out"));
        for (const auto& [name, table] : {std::pair("confusion.", &charts.confusion),
                                          {"topics_by_type.", &charts.topicsByType},
                                          {"bayes_confusion.", &charts.bayesConfusion}})
            for (const QString& extension : {QString("csv"), figureExtension(arguments)})
                if (!table->values.empty())
                    saveChart(*table, QDir(arguments.text("--out")).filePath(name + extension));
    }
    print(comparisonJson(comparison));
}

} // namespace

Command evaluateCommand()
{
    return {"evaluate",
            Tr::tr("Compare two label sets of a project, and relate its topics to the first."),
            {projectOption(),
             {"--labels", Tr::tr("The reference set. By default, the first set of people's labels.")},
             {"--against", Tr::tr("The set to judge. By default, the model's untouched output.")},
             mergeOption(),
             mergeDoubtfulOption(),
             {"--out", Tr::tr("The folder for the table and the plots.")},
             formatOption()},
            evaluate,
            true};
}

} // namespace refrain::cli
