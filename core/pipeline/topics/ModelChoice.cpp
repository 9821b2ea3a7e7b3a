#include "core/pipeline/topics/ModelChoice.h"

#include "core/base/ArgmaxOfRow.h"
#include "core/base/Parallel.h"
#include "core/learn/ClusterScores.h"
#include "core/pipeline/model/FitSettings.h"
#include "core/pipeline/topics/Corpus.h"
#include "core/pipeline/topics/TopicClasses.h"
#include "core/tables/Table.h"
#include "core/text/Text.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace refrain {
namespace {

constexpr double heldOutShare = 0.2;
constexpr Index mostGridRuns = 20'000;

std::vector<GridPoint> gridPoints(const TopicGrid& grid)
{
    std::set<std::pair<double, double>> priors;
    for (const double alpha : grid.alphas)
        priors.emplace(alpha, TopicGrid::heldPrior);
    for (const double beta : grid.betas)
        priors.emplace(TopicGrid::heldPrior, beta);
    std::vector<GridPoint> points;
    for (const double topics : grid.topics)
        for (const auto& [alpha, beta] : priors)
            points.push_back({static_cast<Index>(topics), alpha, beta});
    if (points.empty() || grid.repeats < 1 || std::ssize(points) * grid.repeats > mostGridRuns)
        fail(Tr::tr("A search takes from 1 to %1 runs, and this one would take %2.")
                 .arg(mostGridRuns)
                 .arg(std::ssize(points) * grid.repeats));
    return points;
}

/// Returns each document's class, or -1 in a recording without labels.
std::vector<int> corpusClasses(const Corpus& corpus, const Documents& documents, const ProjectState& project,
                               Id labelSet)
{
    std::vector<int> classes;
    ClassNames names;
    for (std::size_t f = 0; f < corpus.files.size(); ++f) {
        const Recording& recording = project.recordings[corpus.files[f].excerpt.source];
        const Portion portion = corpus.files[f].excerpt.portion;
        const TimeGrid grid = corpus.files[f].grid.grouped(corpus.wordsPerDocument());
        const RecordingTopics layout{.durationS = std::min(recording.info.durationS(), portion.toS),
                                     .documentGrid = {portion.fromS + grid.startS, grid.stepS},
                                     .mixtures = Matrix(documents.fileStarts[f + 1] - documents.fileStarts[f], 0)};
        const auto labels = project.labels(labelSet, recording.id);
        for (const int label : names.ofDocuments(layout, *labels))
            classes.push_back(labels->empty() ? -1 : label);
    }
    return classes;
}

double topicAgreement(const Matrix& mixtures, const std::vector<int>& classes)
{
    std::vector<int> labelled, strongest;
    for (Index d = 0; d < mixtures.rows(); ++d) {
        if (classes[d] >= 0) {
            labelled.push_back(classes[d]);
            strongest.push_back(argmaxOfRow(mixtures, d));
        }
    }
    return adjustedMutualInformation({labelled, strongest});
}

GridPoint::Score meanAndDeviation(std::span<const float> values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const float value : values)
        squares += (value - mean) * (value - mean);
    return {mean, std::sqrt(squares / std::max(count - 1, 1.0))};
}

} // namespace

InertiaCurve inertiaCurve(std::span<const Recording> recordings, const Parameters& parameters,
                          std::vector<double> sizes, const Context& context)
{
    Timings seconds;
    const FeatureSet features = computeFeatures(recordings, parameters, context.part(0, 0.1), seconds);
    if (sizes.empty())
        sizes = {10, 21, 46, 100, 215, 464, 1000, 2154, 4641, 10000};
    Parameters largest = features.fitted;
    largest.set(keys::vocabularySize, sizes.back());
    QStringList notes;
    fitVocabulary(largest, features.frameCount(), notes);
    std::erase_if(sizes, [&](double size) { return size > largest[keys::vocabularySize]; });
    if (sizes.size() < 3)
        fail(Tr::tr("An elbow needs three sizes or more, and there is only enough audio for %1 words.")
                 .arg(largest.text(keys::vocabularySize)));

    context.onStep(Tr::tr("Trying vocabulary sizes"));
    InertiaCurve curve{sizes};
    const double work = std::accumulate(sizes.begin(), sizes.end(), 0.0);
    double done = 0;
    for (const double size : sizes) { // Each uses all the cores itself.
        const Task task = context.task.part(0.1, 1).part(done / work, (done + size) / work);
        done += size;
        VocabularySettings settings = vocabularySettings(features.fitted);
        settings.size = static_cast<Index>(size);
        const auto vocabulary = Vocabulary::train(features.frames(), settings, task.part(0, 0.8));
        double& inertia = curve.inertia.emplace_back(0);
        for (const Vocabulary::Quantised& file : vocabulary.quantise(features.frames(), task.part(0.8, 1)))
            inertia += file.squaredError;
    }
    curve.elbowSize = static_cast<Index>(sizes[elbowIndex(curve.sizes, curve.inertia)]);
    return curve;
}

void GridPoint::adoptIn(Parameters& parameters) const
{
    parameters.set(keys::topics, static_cast<qlonglong>(topics));
    parameters.set(keys::alpha, alpha);
    parameters.set(keys::beta, beta);
}

std::vector<GridPoint> searchTopicGrid(const ProjectState& project, Id labelSet, const TopicGrid& grid,
                                       const Context& context)
{
    std::vector<GridPoint> points = gridPoints(grid);
    Timings seconds;
    const Corpus corpus = buildCorpus(project.recordings, project.parameters(), context.part(0, 0.03), seconds);
    const Documents documents = corpus.documents();
    const std::vector<int> classes = corpusClasses(corpus, documents, project, labelSet);
    std::map<GridScore, Matrix> results;
    for (const GridScore score : {GridScore::HeldOutPerplexity, GridScore::Perplexity, GridScore::Agreement})
        if (score != GridScore::Agreement || *std::max_element(classes.begin(), classes.end()) > 0)
            results[score] = Matrix(std::ssize(points), grid.repeats);

    context.onStep(Tr::tr("Trying topic settings"));
    parallelFor(std::ssize(points) * grid.repeats, context.task.part(0.03, 1), [&](Index run) {
        const Index point = run / grid.repeats, repeat = run % grid.repeats;
        Parameters parameters = corpus.fitted;
        points[point].adoptIn(parameters);
        TopicSettings settings = topicSettings(parameters);
        settings.seed += repeat;
        const TrainedTopics whole = trainTopics(documents, settings, context.task.silent());
        const HeldOutSplit split = holdOutWords(documents, heldOutShare, settings.seed);
        const TrainedTopics part = trainTopics(split.training, settings, context.task.silent());
        for (auto& [score, values] : results) {
            values(point, repeat) = static_cast<float>(
                score == GridScore::Agreement    ? topicAgreement(whole.mixtures, classes)
                : score == GridScore::Perplexity ? whole.model.curve.back().perplexity
                                                 : part.model.perplexity(split.heldOut, part.mixtures));
        }
    });
    for (const auto& [score, values] : results)
        for (Index point = 0; point < values.rows(); ++point)
            points[point].scores[score] = meanAndDeviation(values.row(point));
    return points;
}

const GridPoint& bestPoint(std::span<const GridPoint> points, GridScore score)
{
    const double sign = score == GridScore::Agreement ? -1 : 1;
    return *std::min_element(points.begin(), points.end(), [&](const GridPoint& a, const GridPoint& b) {
        return sign * a.scores.at(score).mean < sign * b.scores.at(score).mean;
    });
}

QByteArray gridCsv(std::span<const GridPoint> points)
{
    Table table({"topics", "alpha", "beta", "held_out_perplexity", "held_out_perplexity_sd", "perplexity",
                 "perplexity_sd", "label_ami", "label_ami_sd"});
    for (const GridPoint& point : points) {
        Cells cells = {point.topics, Cell(point.alpha, 9), Cell(point.beta, 9)};
        for (const auto& [kind, score] : point.scores)
            cells << Cell(score.mean, 4) << Cell(score.deviation, 4);
        cells.resize(table.columns().size());
        table.addRow(cells);
    }
    return table.csv();
}

std::vector<double> parseSettingList(const QString& text, const QString& setting)
{
    std::set<double> values;
    Parameters checker;
    // In "0,1 0,5" the commas are decimal marks, as no setting is a lone 0.
    QString list = QString(text).replace(QRegularExpression(R"((?<![\d.])0,(?=\d))"), "0.");
    for (const QString& item : list.split(QRegularExpression(R"([,;\s]+)"), Qt::SkipEmptyParts)) {
        checker.set(setting, item);
        if (checker.isAutomatic(setting))
            fail(Tr::tr("A search needs numbers for %1, not “auto”.").arg(setting));
        values.insert(checker.value(setting).toDouble());
    }
    return {values.begin(), values.end()};
}

} // namespace refrain
