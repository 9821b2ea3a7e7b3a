#include "app/cli/Options.h"
#include "app/cli/Session.h"
#include "core/scene/charts/SpeciesCharts.h"
#include "core/text/Text.h"
#include "widgets/charts/SaveChart.h"
#include "widgets/export/PlotExport.h"

#include <QJsonArray>

namespace refrain::cli {
namespace {

Option folderOption()
{
    return {"FOLDER", Tr::tr("A folder with a sub-folder of recordings per species, or BirdCLEF's metadata."),
            Option::Text, true};
}

SpeciesSettings speciesSettings(const Arguments& arguments)
{
    for (const char* option : {"--confusion", "--umap", "--pca", "--loss"}) // Now, and not after hours of training.
        if (arguments.has(option) && !arguments.text(option).endsWith(".csv", Qt::CaseInsensitive))
            requireFigureEnding(arguments.text(option));
    SpeciesSettings settings;
    for (const auto& [name, value] : settingChanges(arguments))
        settings.set(name, value);
    return settings;
}

/// What the commands that learn have in common.
struct Lesson {
    explicit Lesson(const Arguments& arguments)
        : session(arguments), set(readTrainingSet(arguments.text("FOLDER"), speciesSettings(arguments),
                                                  session.context().part(0, readShare())))
    {
        session.report(set.notes);
        if (!arguments.has("--no-cache"))
            options.checkpointFolder = standardCheckpointFolder();
        options.onLoss = [this](int step, double loss) {
            losses.resize(step);
            losses.back() = loss;
            session.context().onStep(Tr::tr("Training the network: step %1, loss %2").arg(step).arg(loss, 0, 'f', 2));
        };
    }
    static double readShare() { return 0.3; }
    Context rest() const { return session.context().part(readShare(), 1); }

    Stopwatch stopwatch;
    Session session;
    TrainingSet set;
    TrainingOptions options;
    std::vector<double> losses;
};

void runSpeciesEvaluate(const Arguments& arguments)
{
    const auto folds = static_cast<int>(numberWithin(arguments, "--folds", standardFolds, 2, mostFolds));
    Lesson lesson(arguments);
    const double readingS = lesson.stopwatch.lap();
    const SpeciesEvaluation evaluation = evaluateSpecies(lesson.set, folds, lesson.options, lesson.rest());
    lesson.session.report(evaluation.notes());
    QJsonObject result = evaluation.toJson();
    result["settings"] = lesson.set.settings.toJson();
    result["notes"] = QJsonArray::fromStringList(lesson.set.notes + evaluation.notes());
    result["seconds"] = QJsonObject{{"reading", readingS}, {"folds", lesson.stopwatch.lap()}};
    print(result);
    if (arguments.has("--confusion"))
        saveChart(confusionTable(evaluation), arguments.text("--confusion"));
}

void runSpeciesTrain(const Arguments& arguments)
{
    Lesson lesson(arguments);
    const TrainedSpecies trained = trainSpecies(lesson.set, lesson.options, lesson.rest());
    writeFile(arguments.text("--out"), trained.model.toFile());
    if (arguments.has("--umap") || arguments.has("--pca")) {
        const SpeciesMap map = SpeciesMap::of(lesson.set, trained, {});
        for (const auto& [option, method] : {std::pair("--umap", SpeciesMap::Umap), {"--pca", SpeciesMap::Pca}})
            if (arguments.has(option))
                saveChart(speciesMapChart(map, method), arguments.text(option));
    }
    if (arguments.has("--loss"))
        saveChart(lossChart(lesson.losses), arguments.text("--loss"));
}

} // namespace

Command speciesEvaluateCommand()
{
    return {
        "species evaluate", Tr::tr("Cross-validate a species model on a folder of recordings."),
        withAnalysisOptions(
            {folderOption(),
             {"--folds", Tr::tr("How many parts to test in turn (default: %1).").arg(standardFolds), Option::Integer},
             {"--confusion", Tr::tr("Save the confusion matrix as PDF, SVG, PNG or CSV."), Option::Picture}}),
        runSpeciesEvaluate};
}

Command speciesTrainCommand()
{
    return {"species train", Tr::tr("Train a species model on a folder of recordings."),
            withAnalysisOptions(
                {folderOption(),
                 {"--out", Tr::tr("The file for the model."), Option::Text, true},
                 {"--umap", Tr::tr("Save a UMAP scatter of the embedding as PDF, SVG, PNG or CSV."), Option::Picture},
                 {"--pca", Tr::tr("The same with principal components."), Option::Picture},
                 {"--loss", Tr::tr("The same for the network's loss curve."), Option::Picture}}),
            runSpeciesTrain};
}

} // namespace refrain::cli
