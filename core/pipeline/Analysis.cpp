#include "core/pipeline/Analysis.h"

#include "core/base/Parallel.h"
#include "core/pipeline/Corpus.h"
#include "core/pipeline/SongSettings.h"
#include "core/pipeline/TopicSummary.h"
#include "core/pipeline/UnitStage.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// Takes the units that the features found on the way, where those are the ones asked for.
std::vector<DescribedUnits> unitsOf(Corpus& corpus, std::span<const Recording> recordings, const Task& task)
{
    const UnitSettings settings = unitSettings(corpus.fitted);
    const bool known = corpus.unitSensitivity == corpus.fitted.number("sensitivity");
    const int channel = static_cast<int>(corpus.fitted.integer("channel"));
    std::vector<DescribedUnits> found(corpus.files.size());
    parallelFor(std::ssize(found), task, [&](Index i) {
        Corpus::File& file = corpus.files[i];
        found[i] = known ? std::move(file.units)
                         : detectUnits(excerptSamples(recordings[file.excerpt.source], file.excerpt.portion, channel,
                                                      settings.foreground.sampleRate),
                                       settings, {}, task.silent());
    });
    return found;
}

/// The model, with results for what it learned from.
AnalysisRun learnModel(std::span<const Recording> recordings, const Parameters& parameters, const Context& context)
{
    AnalysisRun run;
    Corpus corpus = buildCorpus(recordings, parameters, context.part(0, 0.8), run.seconds);

    context.onStep(Tr::tr("Finding topics"));
    Stopwatch clock;
    const Documents documents = corpus.documents();
    TrainedTopics trained =
        trainTopics(documents, topicSettings(corpus.fitted), context.task.part(0.8, 0.92), context.onPerplexity);
    run.seconds["topics"] = clock.lap();

    Analysis& analysis = run.analysis;
    analysis = {parameters,           corpus.fitted,           corpus.notes, corpus.skipped, corpus.vocabulary,
                corpus.vocabularyMse, std::move(trained.model)};
    for (std::size_t f = 0; f < corpus.files.size(); ++f) {
        const Corpus::File& file = corpus.files[f];
        const Index first = documents.fileStarts[f], end = documents.fileStarts[f + 1];
        const auto topics = trained.wordTopics.begin();
        analysis.recordings.push_back({recordings[file.excerpt.source].id,
                                       recordings[file.excerpt.source].info.durationS(),
                                       file.grid,
                                       file.words,
                                       {topics + documents.wordStarts[first], topics + documents.wordStarts[end]},
                                       file.grid.grouped(corpus.wordsPerDocument()),
                                       Matrix(trained.mixtures.middleRows(first, end - first))});
    }
    analysis.spectrumHz = corpus.spectrumHz;
    analysis.topicSpectra = topicSpectra(analysis.topics, corpus.wordSpectra);
    if (detectsUnits(corpus.fitted)) {
        context.onStep(Tr::tr("Finding units and their types"));
        learnUnits(analysis, unitSettings(corpus.fitted), unitsOf(corpus, recordings, context.task.part(0.92, 0.97)),
                   context.task.part(0.97, 1));
        analysis.isBackground = topicsOutsideUnits(analysis);
    } else {
        analysis.isBackground = quietTopics(analysis.topicSpectra, analysis.topics.shares());
    }
    run.seconds["units"] = clock.lap();
    return run;
}

} // namespace

std::pair<double, double> RecordingTopics::span(Index document) const
{
    const auto edge = [this](Index i) { return std::clamp(documentGrid.edge(static_cast<double>(i)), 0.0, durationS); };
    return {edge(document), document + 1 == mixtures.rows() ? durationS : edge(document + 1)};
}

const RecordingTopics* Analysis::of(Id recording) const
{
    for (const RecordingTopics& result : recordings)
        if (result.recording == recording)
            return &result;
    return nullptr;
}

Index Analysis::wordCount() const
{
    Index count = 0;
    for (const float uses : topics.wordCounts.values())
        count += static_cast<Index>(uses);
    return count;
}

TopicSettings topicSettings(const Parameters& parameters)
{
    constexpr Index mostAutomaticTopics = 64;
    const bool automatic = parameters.isAutomatic("topics");
    return {.topics = automatic ? mostAutomaticTopics : parameters.integer("topics"),
            .alpha = static_cast<float>(parameters.number("alpha")),
            .beta = static_cast<float>(parameters.number("beta")),
            .gamma = automatic ? static_cast<float>(parameters.number("gamma")) : 0,
            .radius = parameters.integer("radius"),
            .sweeps = parameters.integer("sweeps"),
            .seed = static_cast<std::uint64_t>(parameters.integer("seed")),
            .hasSilentWord = featureKind(parameters) == FeatureKind::Robust};
}

AnalysisRun analyse(std::span<const Recording> recordings, const Parameters& parameters, const Context& context)
{
    // How much can be learned from is known only once the settings are fitted, so the progress bar goes by a guess.
    const double learnedHours = parameters.isAutomatic("training_hours") ? 8 : parameters.number("training_hours");
    const double learningShare = totalHours(recordings) > learnedHours ? 0.5 : 1;
    AnalysisRun run = learnModel(recordings, parameters, context.part(0, learningShare));
    Stopwatch clock;
    if (learnedFromExcerpts(run.analysis.fitted)) {
        context.onStep(Tr::tr("Labelling recordings"));
        labelWholeRecordings(run.analysis, recordings, context.task.part(learningShare, 1));
        run.seconds["labelling"] = clock.lap();
    }
    run.units = foundUnits(run.analysis);
    run.seconds["units"] += clock.lap();
    return run;
}

} // namespace refrain
