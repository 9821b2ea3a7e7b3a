#include "core/pipeline/model/AnalysisStore.h"
#include "core/scene/charts/Comparison.h"
#include "core/text/Text.h"
#include "widgets/charts/SaveChart.h"

#include "app/cli/Options.h"
#include "core/pipeline/labels/LabelSetNamed.h"
#include <QDir>

namespace refrain::cli {
namespace {

Id setToCompare(const ProjectState& project, const QString& name, const LabelSet* fallback)
{
    if (!name.isEmpty())
        return labelSetNamed(project, name).id;
    if (!fallback)
        fail(Tr::tr(
            "The project needs people's labels and found units, or two sets named with --labels and --against."));
    return fallback->id;
}

void evaluate(const Arguments& arguments)
{
    const ProjectState project = readProject(arguments.text("PROJECT"));
    const Comparison comparison =
        compareSets(project, loadAnalysis(project).get(),
                    {setToCompare(project, arguments.text("--labels"), referenceSet(project)),
                     setToCompare(project, arguments.text("--against"), project.labelSet(SetKind::ModelOutput)),
                     arguments.has("--merge-doubtful"), parseNameMerges(arguments.list("--merge"))},
                    {});
    QJsonObject result = agreementJson(comparison.agreement);
    result["recordings"] = static_cast<qint64>(comparison.recordings);
    result["training_data"] = !comparison.trainingNote.isEmpty();
    if (comparison.topics) {
        const TopicClasses::HeldOut& bayes = comparison.topics->heldOut;
        result["bayes_held_out"] = QJsonObject{{"accuracy", bayes.accuracy},
                                               {"commonest_class_share", bayes.commonestClassShare},
                                               {"song_balanced_accuracy", bayes.songBalancedAccuracy},
                                               {"name_accuracy", bayes.nameAccuracy}};
    }
    if (arguments.has("--out")) {
        makeFolder(arguments.text("--out"));
        for (const auto& [name, table] : {std::pair("confusion.", comparison.confusion),
                                          {"topics_by_type.", comparison.topicsByType()},
                                          {"bayes_confusion.", comparison.bayesConfusion()}})
            for (const QString& ending : {QString("csv"), figureEnding(arguments)})
                if (!table.values.empty())
                    saveChart(table, QDir(arguments.text("--out")).filePath(name + ending));
    }
    print(result);
}

} // namespace

Command evaluateCommand()
{
    return {"evaluate",
            Tr::tr("Compare two label sets of a project, and relate its topics to the first."),
            {projectOption(),
             {"--labels", Tr::tr("The reference set. By default, the first set of people's labels.")},
             {"--against", Tr::tr("The set to judge. By default, the found units.")},
             mergeOption(),
             mergeDoubtfulOption(),
             {"--out", Tr::tr("The folder for the table and the plots.")},
             formatOption()},
            evaluate,
            true};
}

} // namespace refrain::cli
