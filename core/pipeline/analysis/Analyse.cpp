#include "core/pipeline/analysis/Analyse.h"

#include "core/base/Parallel.h"
#include "core/pipeline/analysis/Apply.h"
#include "core/pipeline/common/TryEach.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/topics/Corpus.h"
#include "core/pipeline/topics/TopicSummary.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// Takes the units that the features found on the way, where those are the ones asked for.
std::vector<DescribedUnits> unitsOf(Corpus& corpus, std::span<const Recording> recordings, const Task& task)
{
    const UnitSettings settings = unitSettings(corpus.fitted);
    const bool known = corpus.unitSensitivity == corpus.fitted[keys::sensitivity];
    const int channel = corpus.fitted[keys::channel];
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

/// As many recordings as last `mostS` together, spread evenly over the list.
std::vector<const Recording*> recordingsWithin(std::span<const Recording> recordings, double mostS)
{
    const double share = std::min(mostS / (3600 * totalHours(recordings)), 1.0);
    std::vector<const Recording*> chosen;
    double roomS = 0;
    for (const Recording& recording : recordings) {
        const double durationS = recording.info.durationS();
        roomS += share * durationS;
        if (durationS <= roomS) {
            chosen.push_back(&recording);
            roomS -= durationS;
        }
    }
    return chosen;
}

} // namespace

void labelWholeRecordings(Analysis& analysis, std::span<const Recording> recordings, const Task& task, double mostBytes)
{
    const RecordingTopics& example = analysis.recordings.front();
    const double bytesPerS =
        (sizeof(Words::value_type) + 1) / example.frameGrid.stepS +
        static_cast<double>(sizeof(float) * analysis.topics.topicCount()) / example.documentGrid.stepS;
    const std::vector<const Recording*> chosen = recordingsWithin(recordings, mostBytes / bytesPerS);
    if (chosen.size() < recordings.size())
        analysis.notes << Tr::tr("The project has room for the results of %1 of the %2 recordings, chosen evenly. "
                                 "Tables for all of them come from running the model over the archive.")
                              .arg(chosen.size())
                              .arg(recordings.size());

    std::vector<RecordingTopics> results(chosen.size());
    const Task each = chosen.size() == 1 ? task : task.silent();
    const QStringList errors =
        tryEach(std::ssize(chosen), task, [&](Index i) { results[i] = applyToWhole(analysis, *chosen[i], each); });
    analysis.recordings.clear();
    analysis.skipped.clear();
    for (Index i = 0; i < errors.size(); ++i) {
        if (errors[i].isEmpty())
            analysis.recordings.push_back(std::move(results[i]));
        else
            analysis.skipped << errors[i];
    }
}

AnalysisRun analyse(std::span<const Recording> recordings, const Parameters& parameters, const Context& context)
{
    // How much can be learned from is known only once the settings are fitted, so the progress bar goes by a guess.
    const double learnedHours = parameters.isAutomatic(keys::trainingHours) ? 8 : parameters[keys::trainingHours];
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
