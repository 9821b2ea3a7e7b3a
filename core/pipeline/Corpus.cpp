#include "core/pipeline/Corpus.h"

#include "core/pipeline/FitSettings.h"
#include "core/pipeline/TryEach.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// Features for `set.sources`, under settings fitted to those recordings.
QStringList tryFeatures(FeatureSet& set, std::span<const Recording> all, const Parameters& parameters,
                        const Context& context)
{
    std::vector<Recording> recordings;
    for (const Index source : set.sources)
        recordings.push_back(all[source]);
    set.fitted = parameters;
    set.notes.clear();
    fitToRecordings(set.fitted, recordings, set.notes, context.task.silent());
    requireWithinLimits(recordings, set.fitted);
    set.files.assign(recordings.size(), nullptr);
    const Context each = recordings.size() == 1 ? context : context.part(0, 0);
    return tryEach(std::ssize(recordings), context.task,
                   [&](Index i) { set.files[i] = fileFeatures(recordings[i], set.fitted, each); });
}

/// Returns whether any was left out.
bool leaveOutFailures(FeatureSet& set, const QStringList& errors)
{
    for (Index i = errors.size() - 1, firstNew = set.skipped.size(); i >= 0; --i) {
        if (errors[i].isEmpty())
            continue;
        set.skipped.insert(firstNew, errors[i]);
        set.sources.erase(set.sources.begin() + i);
        set.files.erase(set.files.begin() + i);
    }
    if (set.sources.empty())
        fail(set.skipped.isEmpty() ? Tr::tr("There are no recordings to analyse.") : set.skipped.join('\n'));
    return std::ssize(set.sources) < errors.size();
}

int lowestRate(const FeatureSet& set, std::span<const Recording> recordings)
{
    int lowest = std::numeric_limits<int>::max();
    for (const Index source : set.sources)
        lowest = std::min(lowest, recordings[source].info.sampleRate);
    return lowest;
}

Corpus learnCorpus(std::span<const Recording> recordings, const Parameters& parameters, const Context& context,
                   Timings& seconds)
{
    constexpr Index bandDimensions = 24;
    const FeatureSet features = computeFeatures(recordings, parameters, context.part(0, 0.55), seconds);
    context.onStep(Tr::tr("Learning the vocabulary"));
    Stopwatch clock;
    Corpus corpus{features.fitted, features.notes, features.skipped};
    fitVocabulary(corpus.fitted, features.frameCount(), corpus.notes);
    corpus.vocabulary =
        Vocabulary::train(features.frames(),
                          {.size = corpus.fitted.integer("vocabulary_size"),
                           .seed = static_cast<std::uint64_t>(corpus.fitted.integer("seed")),
                           .mostDimensions = featureKind(corpus.fitted) == FeatureKind::Paper ? 0 : bandDimensions},
                          context.task.part(0.55, 0.85));
    const std::vector<Vocabulary::Quantised> quantised =
        corpus.vocabulary.quantise(features.frames(), context.task.part(0.85, 1));
    for (std::size_t i = 0; i < quantised.size(); ++i) {
        corpus.files.push_back({features.sources[i], features.files[i]->grid, quantised[i].words,
                                features.files[i]->units.value_or(DescribedUnits())});
        corpus.vocabularyMse += quantised[i].squaredError;
    }
    corpus.vocabularyMse /= static_cast<double>(features.frameCount());
    corpus.wordSpectra = frameSpectra(corpus.vocabulary.wordFrames(), corpus.fitted);
    corpus.unitSensitivity = features.files.front()->units ? corpus.fitted.number("sensitivity") : 0;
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
                           Timings& seconds)
{
    parameters.validate();
    context.onStep(Tr::tr("Computing spectrograms"));
    Stopwatch clock;
    FeatureSet set;
    for (Index i = 0; i < std::ssize(recordings); ++i)
        set.sources.push_back(i);
    leaveOutFailures(set, {});
    // A recording that turns out to be useless must not narrow the band of the others.
    for (bool again = true; again;) {
        const int fittedRate = lowestRate(set, recordings);
        again = leaveOutFailures(set, tryFeatures(set, recordings, parameters, context)) && set.fitted != parameters &&
                lowestRate(set, recordings) > fittedRate;
    }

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
    return std::max<Index>(std::lround(fitted.number("document_s") / wordS), 1);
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
    QByteArray key = "corpus 3\n" + parameters.preset().toUtf8() + parameters.key(Stage::Vocabulary);
    for (const Recording& recording : recordings)
        key += Cache::fileKey(recording.path);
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
