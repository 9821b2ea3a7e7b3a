#include "core/pipeline/topics/Corpus.h"

#include "core/pipeline/common/TryEach.h"
#include "core/pipeline/model/FitSettings.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// Computes features under settings fitted to the recordings. Returns each recording's Error, or an empty string.
QStringList tryFeatures(FeatureSet& set, std::span<const Recording> recordings, const Parameters& parameters,
                        TooMuchAudio tooMuch, const Context& whole)
{
    set = {parameters};
    const double surveyShare = parameters.isAutomatic(keys::hopS) ? 0.4 : 0;
    if (surveyShare > 0)
        whole.onStep(Tr::tr("Listening for voices"));
    fitToRecordings(set.fitted, recordings, set.notes, whole.task.part(0, surveyShare), Listening::ToAll);
    const Context context = whole.part(surveyShare, 1);
    context.onStep(Tr::tr("Computing spectrograms"));
    if (tooMuch == TooMuchAudio::Refuse) {
        requireWithinLimits(recordings, set.fitted);
        set.fitted.set(keys::trainingHours, "auto");
    }
    const std::vector<TrainingExcerpt> excerpts = chooseExcerpts(recordings, set.fitted, set.notes);
    std::vector<std::shared_ptr<const FileFeatures>> files(excerpts.size());
    const Context each = excerpts.size() == 1 ? context : context.part(0, 0);
    const QStringList errors = tryEach(std::ssize(excerpts), context.task, [&](Index i) {
        files[i] = fileFeatures(recordings[excerpts[i].source], set.fitted, each, nullptr, excerpts[i].portion);
    });

    QStringList failures(std::ssize(recordings));
    for (Index i = 0; i < errors.size(); ++i) {
        failures[excerpts[i].source] = errors[i];
        if (files[i]) {
            set.excerpts.push_back(excerpts[i]);
            set.files.push_back(files[i]);
        }
    }
    for (const TrainingExcerpt& useful : set.excerpts)
        failures[useful.source].clear();
    return failures;
}

/// Leaves out the recordings that fail, and starts again if they had a say in the band of the others.
FeatureSet usableFeatures(std::span<const Recording> recordings, const Parameters& parameters, TooMuchAudio tooMuch,
                          const Context& context)
{
    FeatureSet set;
    const QStringList failures = tryFeatures(set, recordings, parameters, tooMuch, context);
    QStringList skipped;
    std::vector<Recording> usable;
    std::vector<Index> places;
    for (Index i = 0; i < failures.size(); ++i) {
        if (failures[i].isEmpty()) {
            usable.push_back(recordings[i]);
            places.push_back(i);
        } else {
            skipped << failures[i];
        }
    }
    if (!usable.empty() && set.fitted != parameters &&
        ofTypicalRate(usable).info.sampleRate != ofTypicalRate(recordings).info.sampleRate) {
        set = {};
        set = usableFeatures(usable, parameters, tooMuch, context);
        for (TrainingExcerpt& excerpt : set.excerpts)
            excerpt.source = places[excerpt.source];
    } else {
        for (const Recording& recording : usable)
            if (const QString warning = lowRateWarning(recording, set.fitted); !warning.isEmpty())
                set.notes << warning;
        set.notes << channelNotes(usable, set.fitted[keys::channel]);
    }
    set.skipped = skipped + set.skipped;
    if (set.files.empty())
        fail(set.skipped.join('\n'));
    if (std::ranges::all_of(set.files, [](const auto& file) { return file->silent; }))
        fail(Tr::tr("Nothing triggered the recorder in these recordings, so there is no sound to learn from."));
    return set;
}

Corpus learnCorpus(std::span<const Recording> recordings, const Parameters& parameters, const Context& context,
                   Timings& seconds)
{
    const FeatureSet features = computeFeatures(recordings, parameters, context.part(0, 0.55), seconds);
    context.onStep(Tr::tr("Learning the vocabulary"));
    Stopwatch clock;
    Corpus corpus{features.fitted, features.notes, features.skipped};
    fitVocabulary(corpus.fitted, features.frameCount(), corpus.notes);
    corpus.vocabulary =
        Vocabulary::train(features.frames(), vocabularySettings(corpus.fitted), context.task.part(0.55, 0.85));
    const std::vector<Vocabulary::Quantised> quantised =
        corpus.vocabulary.quantise(features.frames(), context.task.part(0.85, 1));
    for (std::size_t i = 0; i < quantised.size(); ++i) {
        corpus.files.push_back({features.excerpts[i], features.files[i]->grid, quantised[i].words,
                                features.files[i]->units.value_or(DescribedUnits())});
        corpus.vocabularyMse += quantised[i].squaredError;
    }
    corpus.vocabularyMse /= static_cast<double>(features.frameCount());
    corpus.wordSpectra = frameSpectra(corpus.vocabulary.wordFrames(), corpus.fitted);
    corpus.unitSensitivity = features.files.front()->units ? corpus.fitted[keys::sensitivity] : 0;
    corpus.spectrumHz = features.files.front()->columnHz;
    seconds["vocabulary"] = clock.lap();
    return corpus;
}

} // namespace

std::vector<MatrixView> FeatureSet::frames() const
{
    std::vector<MatrixView> views;
    views.reserve(files.size());
    for (const auto& file : files)
        views.push_back(file->frames);
    return views;
}

Index FeatureSet::frameCount() const
{
    Index count = 0;
    for (const auto& file : files)
        count += file->frames.rows();
    return count;
}

FeatureSet computeFeatures(std::span<const Recording> recordings, const Parameters& parameters, const Context& context,
                           Timings& seconds, TooMuchAudio tooMuch)
{
    parameters.validate();
    Stopwatch clock;
    if (recordings.empty())
        fail(Tr::tr("There are no recordings to analyse."));
    FeatureSet set = usableFeatures(recordings, parameters, tooMuch, context);

    // Recordings are decoded and transformed side by side, so the wall time is split as their own times are.
    double decodeS = 0, computeS = 0;
    for (const auto& file : set.files) {
        decodeS += file->decodeS;
        computeS += file->computeS;
    }
    const double wallS = clock.lap();
    seconds["decode"] += wallS * decodeS / (decodeS + computeS);
    seconds["features"] += wallS * computeS / (decodeS + computeS);
    return set;
}

Index wordsPerDocument(const Parameters& fitted, double wordS)
{
    return std::max<Index>(std::lround(fitted[keys::documentS] / wordS), 1);
}

Index Corpus::wordCount() const
{
    Index count = 0;
    for (const File& file : files)
        count += std::ssize(file.words);
    return count;
}

Index Corpus::wordsPerDocument() const
{
    return refrain::wordsPerDocument(fitted, files.front().grid.stepS);
}

Documents Corpus::documents() const
{
    Documents documents{.vocabularySize = vocabulary.size()};
    const Index length = wordsPerDocument();
    for (const File& file : files)
        documents.addFile(file.words, length);
    return documents;
}

Corpus buildCorpus(std::span<const Recording> recordings, const Parameters& parameters, const Context& context,
                   Timings& seconds)
{
    parameters.validate();
    seconds.insert({{"decode", 0}, {"features", 0}, {"vocabulary", 0}});
    QByteArray key = "corpus 7\n" + parameters.preset().toUtf8() + parameters.cacheKey(Stage::Vocabulary);
    for (const Recording& recording : recordings)
        key += Cache::fileKey(recording.sound()) + QByteArray::number(recording.info.durationS(), 'g', 15);
    std::optional<Corpus> corpus = context.cache.load<Corpus>(key);
    if (!corpus) {
        // Learned under the preset's later settings, so that the entry serves whatever they are changed to.
        Parameters early(parameters.preset());
        early.copyChanges(parameters, Stage::Features, Stage::Vocabulary);
        corpus = learnCorpus(recordings, early, context, seconds);
        context.cache.save(key, *corpus);
    }
    corpus->fitted.copyChanges(parameters, Stage::Topics, Stage::Units);
    fitDocuments(corpus->fitted, corpus->wordCount(), corpus->files.front().grid.stepS, corpus->notes);
    return std::move(*corpus);
}

} // namespace refrain
