#include "core/pipeline/analysis/Analyse.h"

#include "core/base/Parallel.h"
#include "core/pipeline/analysis/Apply.h"
#include "core/pipeline/common/TryEach.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/topics/Corpus.h"
#include "core/pipeline/topics/TopicSummary.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/text/Text.h"

#include <set>

namespace refrain {
namespace {

/// Detects each voice's units in each file. Computing the features may have found those of the main voice already.
std::vector<std::vector<DescribedUnits>> unitsOf(Corpus& corpus, std::span<const UnitSettings> voices,
                                                 std::span<const Recording> recordings, const Task& task)
{
    const bool known = corpus.unitSensitivity == corpus.fitted[keys::sensitivity];
    const int channel = corpus.fitted[keys::channel];
    const Index files = std::ssize(corpus.files);
    std::vector found(voices.size(), std::vector<DescribedUnits>(files));
    parallelFor(std::ssize(voices) * files, task, [&](Index job) {
        const auto voice = static_cast<int>(job / files);
        Corpus::File& file = corpus.files[job % files];
        const Recording& recording = recordings[file.excerpt.source];
        const ForegroundSettings& view = voices[voice].foreground;
        if (voice == 0 && known)
            found[0][job] = std::move(file.units);
        else if (voice == 0 || canHold(recording.info, view))
            found[voice][job % files] =
                detectUnits(excerptSamples(recording, file.excerpt.portion, channel, view.sampleRate), voices[voice],
                            voice, {}, task.silent());
    });
    return found;
}

/// Returns the corpus's documents. If topics keep to units, they come with those, sorted into a type for each topic.
Documents documentsOf(const Corpus& corpus, const Analysis& analysis, const TopicSettings& settings)
{
    Documents documents = corpus.documents();
    if (!settings.keepsToUnits)
        return documents;
    const std::vector<int> types = analysis.units->model.tree.typesOfLeaves(static_cast<int>(settings.topics) - 1);
    for (std::size_t f = 0; f < corpus.files.size(); ++f)
        addUnits(documents, documents.wordStarts[documents.fileStarts[f]],
                 documents.wordStarts[documents.fileStarts[f + 1]], corpus.files[f].grid,
                 analysis.recordingUnits.at(analysis.recordings[f].id)->units, types);
    return documents;
}

/// Learns the models, and returns them with their results for the audio that they learned from.
AnalysisRun learnModel(std::span<const Recording> recordings, const Parameters& parameters, const Context& context)
{
    AnalysisRun run;
    Corpus corpus = buildCorpus(recordings, parameters, context.part(0, 0.75), run.seconds);
    Analysis& analysis = run.analysis = {{parameters, corpus.fitted, corpus.notes, corpus.skipped}};
    for (const Corpus::File& file : corpus.files) {
        const Recording& recording = recordings[file.excerpt.source];
        // Several excerpts may be of one recording. Their results only serve the learning, under ids of their own.
        const Id id = learnedFromExcerpts(corpus.fitted) ? std::ssize(analysis.recordings) : recording.id;
        analysis.recordings.push_back({id, recording.info.durationS()});
    }
    Stopwatch clock;
    if (corpus.fitted[keys::units] == UnitMethod::Detector) {
        context.onStep(Tr::tr("Finding units and their types"));
        const std::vector<UnitSettings> voices = voiceSettings(corpus.fitted);
        learnUnits(analysis, voices, unitsOf(corpus, voices, recordings, context.task.part(0.75, 0.85)),
                   context.task.part(0.85, 0.88));
    }
    run.seconds["units"] = clock.lap();

    context.onStep(Tr::tr("Finding topics"));
    const TopicSettings settings = topicSettings(corpus.fitted);
    const Documents documents = documentsOf(corpus, analysis, settings);
    TrainedTopics trained = trainTopics(documents, settings, context.task.part(0.88, 1), context.onPerplexity);
    Matrix spectra = topicSpectra(trained.model, corpus.wordSpectra);
    LearnedTopics& topics = analysis.topics.emplace(LearnedTopics{
        corpus.vocabulary, corpus.vocabularyMse, std::move(trained.model), std::move(spectra), corpus.spectrumHz});
    for (std::size_t f = 0; f < corpus.files.size(); ++f) {
        const Corpus::File& file = corpus.files[f];
        const auto [id, durationS] = analysis.recordings[f];
        const Index first = documents.fileStarts[f], end = documents.fileStarts[f + 1];
        const auto wordTopics = trained.wordTopics.begin();
        analysis.recordingTopics[id] = std::make_shared<const RecordingTopics>(
            RecordingTopics{id,
                            durationS,
                            file.grid,
                            file.words,
                            {wordTopics + documents.wordStarts[first], wordTopics + documents.wordStarts[end]},
                            file.grid.grouped(corpus.wordsPerDocument()),
                            Matrix(trained.mixtures.middleRows(first, end - first))});
    }
    topics.isBackground =
        analysis.units ? topicsOutsideUnits(analysis) : quietTopics(topics.spectra, topics.model.shares());
    run.seconds["topics"] = clock.lap();
    return run;
}

/// Returns the recordings whose topics fit in `mostBytes`, spread evenly over the list. If that is not all of them, the
/// analysis gains a note.
std::set<Id> recordingsWithRoom(Analysis& analysis, std::span<const Recording> recordings, double mostBytes)
{
    const RecordingTopics& example = *analysis.allTopics().front();
    const double bytesPerS = (sizeof(Words::value_type) + 1) / example.frameGrid.stepS +
                             static_cast<double>(sizeof(float) * example.mixtures.cols()) / example.documentGrid.stepS;
    const double share = std::min(mostBytes / bytesPerS / (3600 * totalHours(recordings)), 1.0);
    std::set<Id> chosen;
    double roomS = 0;
    for (const Recording& recording : recordings) {
        const double durationS = recording.info.durationS();
        roomS += share * durationS;
        if (durationS <= roomS) {
            chosen.insert(recording.id);
            roomS -= durationS;
        }
    }
    if (chosen.size() < recordings.size())
        analysis.notes << Tr::tr("The project has the units of every recording, but room for the topic bars of only %1 "
                                 "of the %2. Fewer topics or longer bars need less room.")
                              .arg(chosen.size())
                              .arg(recordings.size());
    return chosen;
}

} // namespace

void labelWholeRecordings(AnalysisRun& run, std::span<const Recording> recordings, const Task& task, double mostBytes)
{
    Analysis& analysis = run.analysis;
    const std::set<Id> withRoom = recordingsWithRoom(analysis, recordings, mostBytes);
    std::vector<AppliedPart> results(recordings.size());
    const Task each = recordings.size() == 1 ? task : task.silent();
    Analysis model = modelAlone(analysis);
    for (int voice = 0; model.units && voice < model.units->voiceCount(); ++voice)
        model.units->voice(voice).novelty = {}; // These are the recordings that it learned from.
    const QStringList errors = tryEach(std::ssize(recordings), task, [&](Index i) {
        results[i] = applyToWhole(model, recordings[i], each, withRoom.contains(recordings[i].id));
    });
    analysis.recordings.clear();
    analysis.recordingTopics.clear();
    analysis.recordingUnits.clear();
    analysis.skipped.clear();
    run.units.clear();
    for (Index i = 0; i < errors.size(); ++i) {
        if (!errors[i].isEmpty()) {
            analysis.skipped << errors[i];
            continue;
        }
        const Id id = recordings[i].id;
        analysis.recordings.push_back({id, recordings[i].info.durationS()});
        run.units[id] = std::move(results[i].units);
        if (analysis.units)
            analysis.recordingUnits[id] = std::make_shared<const RecordingUnits>(std::move(results[i].typed));
        if (withRoom.contains(id))
            analysis.recordingTopics[id] = std::make_shared<const RecordingTopics>(std::move(results[i].topics));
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
        labelWholeRecordings(run, recordings, context.task.part(learningShare, 1));
        run.seconds["labelling"] = clock.lap();
    } else {
        run.units = foundUnits(run.analysis);
        constexpr double largestPart = 9e8; // SQLite stores at most 1e9 bytes in one value.
        const std::set<Id> withRoom = recordingsWithRoom(run.analysis, recordings, largestPart);
        std::erase_if(run.analysis.recordingTopics, [&](const auto& entry) { return !withRoom.contains(entry.first); });
    }
    run.seconds["units"] += clock.lap();
    return run;
}

} // namespace refrain
