#include "app/cli/Session.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/scene/charts/ChoiceCharts.h"
#include "core/text/Text.h"
#include "widgets/charts/SaveChart.h"

#include "app/cli/Options.h"
#include <QTemporaryDir>

namespace refrain::cli {
namespace {

QJsonObject chooseVocabulary(const Arguments& arguments, const ProjectState& project, const Context& context)
{
    const QDir folder(arguments.text("--out"));
    const InertiaCurve curve = inertiaCurve(project.recordings, project.parameters(),
                                            parseSettingList(arguments.text("--sizes"), "vocabulary_size"), context);
    for (const QString& extension : {QString("csv"), figureExtension(arguments)})
        saveChart(inertiaChart(curve), folder.filePath("inertia." + extension));
    return {{"vocabulary_size", static_cast<qint64>(curve.elbowSize)}};
}

QJsonObject chooseTopics(const Arguments& arguments, const ProjectState& project, const Context& context)
{
    const QDir folder(arguments.text("--out"));
    TopicGrid grid;
    grid.repeats = static_cast<Index>(arguments.number("--repeats", static_cast<double>(grid.repeats)));
    for (const auto& [values, setting] :
         {std::pair(&grid.topics, QString("topics")), {&grid.alphas, "alpha"}, {&grid.betas, "beta"}})
        if (arguments.has("--" + setting))
            *values = parseSettingList(arguments.text("--" + setting), setting);
    const LabelSet* labels = referenceSet(project);
    const std::vector<GridPoint> points = searchTopicGrid(project, labels ? labels->id : 0, grid, context);
    writeFile(folder.filePath("grid.csv"), gridCsv(points));

    const QStringList scoreNames = {"held_out_perplexity", "perplexity", "label_ami"};
    QJsonObject bests;
    for (const auto& [score, ignored] : points.front().scores) {
        const QString& name = scoreNames[static_cast<int>(score)];
        const QString extension = figureExtension(arguments);
        saveChart(gridChart(points, Prior::Alpha, score), folder.filePath(name + "_by_alpha." + extension));
        saveChart(gridChart(points, Prior::Beta, score), folder.filePath(name + "_by_beta." + extension));
        const GridPoint& best = bestPoint(points, score);
        bests["best_" + name] = QJsonObject{{"topics", static_cast<qint64>(best.topics)},
                                            {"alpha", best.alpha},
                                            {"beta", best.beta},
                                            {"score", best.scores.at(score).mean}};
    }
    return bests;
}

void choose(const Arguments& arguments)
{
    Session session(arguments);
    const QTemporaryDir scratch;
    Project project(scratch.filePath("search.refrain"));
    project.setParameters(session.parameters());
    addToProject(project, session.audio());
    makeFolder(arguments.text("--out"));
    const QJsonObject result = (arguments.text("WHAT") == "vocabulary" ? chooseVocabulary : chooseTopics)(
        arguments, project.state(), session.context());
    session.report({});
    print(result);
}

} // namespace

Command chooseCommand()
{
    return {"choose", Tr::tr("Search for the vocabulary size, or for the topic settings."),
            withAnalysisOptions({{"WHAT", Tr::tr("What to search for."), Option::Text, true, {"vocabulary", "topics"}},
                                 audioOption(),
                                 {"--out", Tr::tr("The folder for the table and the plots."), Option::Text, true},
                                 presetOption(),
                                 formatOption(),
                                 {"--sizes", Tr::tr("Vocabulary sizes to try, such as 100,500,1000.")},
                                 {"--topics", Tr::tr("Numbers of topics to try.")},
                                 {"--alpha", Tr::tr("Values of alpha to try.")},
                                 {"--beta", Tr::tr("Values of beta to try.")},
                                 {"--repeats", Tr::tr("Runs for each setting (default: 5)."), Option::Integer}}),
            choose, true};
}

} // namespace refrain::cli
