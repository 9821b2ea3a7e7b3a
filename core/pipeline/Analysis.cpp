#include "core/pipeline/Analysis.h"

#include "core/pipeline/Corpus.h"
#include "core/pipeline/TopicRuns.h"
#include "core/pipeline/TopicSummary.h"
#include "core/text/Text.h"

namespace refrain {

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
    for (const RecordingTopics& result : recordings)
        count += std::ssize(result.words);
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
            .seed = static_cast<std::uint64_t>(parameters.integer("seed"))};
}

AnalysisRun analyse(std::span<const Recording> recordings, const Parameters& parameters, const Context& context)
{
    AnalysisRun run;
    Corpus corpus = buildCorpus(recordings, parameters, context.part(0, 0.8), run.seconds);

    context.onStep(Tr::tr("Finding topics"));
    Stopwatch clock;
    const Documents documents = corpus.documents();
    TrainedTopics trained =
        trainTopics(documents, topicSettings(corpus.fitted), context.task.part(0.8, 1), context.onPerplexity);
    run.seconds["topics"] = clock.lap();

    Analysis& analysis = run.analysis;
    analysis = {parameters,           corpus.fitted,           corpus.notes, corpus.skipped, corpus.vocabulary,
                corpus.vocabularyMse, std::move(trained.model)};
    for (std::size_t f = 0; f < corpus.files.size(); ++f) {
        const Corpus::File& file = corpus.files[f];
        const Index first = documents.fileStarts[f], end = documents.fileStarts[f + 1];
        const auto topics = trained.wordTopics.begin();
        analysis.recordings.push_back({recordings[file.source].id,
                                       recordings[file.source].info.durationS(),
                                       file.grid,
                                       file.words,
                                       {topics + documents.wordStarts[first], topics + documents.wordStarts[end]},
                                       file.grid.grouped(corpus.wordsPerDocument()),
                                       Matrix(trained.mixtures.middleRows(first, end - first))});
    }
    analysis.spectrumHz = corpus.spectrumHz;
    analysis.topicSpectra = topicSpectra(analysis.topics, corpus.wordSpectra);
    analysis.isBackground = quietTopics(analysis.topicSpectra, analysis.topics.shares());
    for (const RecordingTopics& result : analysis.recordings)
        run.units[result.recording] = topicRuns(result, analysis.isBackground);
    run.seconds["units"] = clock.lap();
    return run;
}

} // namespace refrain
