#include "core/pipeline/analysis/Apply.h"

#include "core/audio/OpenSamples.h"
#include "core/base/Parallel.h"
#include "core/features/SongFrames.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/topics/Corpus.h"
#include "core/pipeline/topics/TopicRuns.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// The frames of features that are normalised as a whole, for these frames of the spectrogram.
Matrix normalisedFrames(const Samples& all, FrameSpan span, const Parameters& fitted, const Framing& framing,
                        const Task& task)
{
    // With enough around them for the windows and filters, and for a last short part to be normalised fairly.
    constexpr Index aroundFrames = 2048;
    const Index firstFrame = std::max<Index>(span.begin - aroundFrames, 0), first = firstFrame * framing.hopSamples;
    const Index end = std::min((span.end + aroundFrames) * framing.hopSamples, all.length);
    Buffer<float> scratch;
    const Frames part = computeFrames(Samples::of(all.read(first, end, scratch)), fitted, framing, task);
    const Index row = span.begin - firstFrame;
    return Matrix(part.frames.middleRows(row, std::min(span.size(), part.frames.rows() - row)));
}

/// The model's settings for this recording. A rate a little above the model's gives the same spectrogram without the
/// cost of resampling, if the window and hop are whole samples there and the band ends below the resampler's edge.
UnitSettings settingsForRate(const Analysis& analysis, int rate)
{
    UnitSettings settings = analysis.hasUnitModel ? analysis.unitModel.settings : unitSettings(analysis.fitted);
    ForegroundSettings& view = settings.foreground;
    const Stft stft = view.stft();
    const auto staysWhole = [&](Index samples) { return samples * rate % view.sampleRate == 0; };
    if (analysis.fitted[keys::features] == FeatureKind::Robust && rate > view.sampleRate &&
        rate <= 2 * view.sampleRate && view.maxHz <= 0.45 * view.sampleRate && staysWhole(stft.windowSamples()) &&
        staysWhole(stft.hopSamples())) {
        view.windowS = static_cast<double>(stft.windowSamples()) / view.sampleRate;
        view.hopS = view.stepS();
        view.sampleRate = rate;
    }
    return settings;
}

/// Adds the results for what follows.
void appendResults(RecordingTopics& results, const RecordingTopics& later)
{
    results.words.insert(results.words.end(), later.words.begin(), later.words.end());
    results.wordTopics.insert(results.wordTopics.end(), later.wordTopics.begin(), later.wordTopics.end());
    results.mixtures.appendRows(later.mixtures);
    results.units.insert(results.units.end(), later.units.begin(), later.units.end());
}

/// Takes a recording part by part. What it carries from one to the next is its bookmark.
class ModelStream {
public:
    ModelStream(const Analysis& analysis, const Recording& recording)
        : analysis_(analysis), recording_(recording), settings_(settingsForRate(analysis, recording.info.sampleRate)),
          samples_(streamSamples(recording.sound(), analysis.fitted[keys::channel], settings_.foreground.sampleRate)),
          spans_(stretchesOf(samples_, settings_.foreground)),
          wordGrid_(TimeGrid::centred(settings_.foreground.stepS()).grouped(hopsPerFrame(analysis.fitted))),
          documentWords_(wordsPerDocument(analysis.fitted, wordGrid_.stepS)), units_(analysis.unitModel)
    {
    }

    bool atEnd() const { return doneStretches_ == std::ssize(spans_); }
    double shareAfter(Index moreStretches) const
    {
        return std::min(static_cast<double>(doneStretches_ + moreStretches) / static_cast<double>(spans_.size()), 1.0);
    }

    AppliedPart next(Index stretches, const Task& task)
    {
        const Index count = std::min(stretches, std::ssize(spans_) - doneStretches_);
        std::vector<Heard> heard(count);
        parallelFor(count, task.part(0, 0.9),
                    [&](Index i) { heard[i] = hear(spans_[doneStretches_ + i], task.silent()); });

        const TimeGrid grid = wordGrid_.grouped(documentWords_);
        const double startS = grid.edge(static_cast<double>(doneDocuments_));
        std::vector<Documents> documents(count);
        std::vector<RecordingTopics> results(count);
        for (Index i = 0; i < count; ++i) {
            ++doneStretches_;
            documents[i] = wholeDocuments(heard[i].words);
            results[i].words = documents[i].words;
            results[i].units = units_.push(std::exchange(heard[i].units, {}), atEnd());
        }
        parallelFor(count, task.part(0.9, 1), [&](Index i) {
            if (documents[i].count() > 0)
                results[i].mixtures = analysis_.topics.infer(documents[i], task.silent(), &results[i].wordTopics);
        });

        AppliedPart part{
            {.recording = recording_.id,
             .durationS = atEnd() ? recording_.info.durationS() : grid.edge(static_cast<double>(doneDocuments_)),
             .frameGrid = {startS, wordGrid_.stepS},
             .documentGrid = {startS, grid.stepS}}};
        for (const RecordingTopics& result : results)
            appendResults(part.topics, result);
        part.units = analysis_.hasUnitModel ? unitLabels(analysis_, part.topics.units)
                                            : runs_.push(part.topics, analysis_.isBackground, atEnd());
        if (!atEnd())
            part.bookmark = QByteArray::fromStdString(toBytes(*this));
        return part;
    }

    void serialise(auto& a) { a(doneStretches_, doneDocuments_, waitingWords_, units_, runs_); }

private:
    struct Heard {
        Words words;
        DescribedUnits units;
    };

    Heard hear(FrameSpan span, const Task& task) const
    {
        const Parameters& fitted = analysis_.fitted;
        const ForegroundSettings& view = settings_.foreground;
        const bool robust = fitted[keys::features] == FeatureKind::Robust;
        const Stretch stretch = robust || analysis_.hasUnitModel ? readStretch(samples_, span, view, task) : Stretch();
        const Matrix frames = robust ? songFrames(stretch.foreground, stretch.own.begin, stretch.own.end)
                                     : normalisedFrames(samples_, span, fitted, Framing(fitted, view.sampleRate), task);
        return {analysis_.vocabulary.quantise(frames, task).words,
                analysis_.hasUnitModel ? findUnits(stretch, settings_, {}, task) : DescribedUnits()};
    }

    /// The words of an unfinished document wait for the next stretch.
    Documents wholeDocuments(const Words& words)
    {
        waitingWords_.insert(waitingWords_.end(), words.begin(), words.end());
        const Index ready = std::ssize(waitingWords_) - (atEnd() ? 0 : std::ssize(waitingWords_) % documentWords_);
        Documents documents{.vocabularySize = analysis_.vocabulary.size()};
        documents.addFile(std::span(waitingWords_).first(ready), documentWords_);
        waitingWords_.erase(waitingWords_.begin(), waitingWords_.begin() + ready);
        doneDocuments_ += documents.count();
        return documents;
    }

    const Analysis& analysis_;
    const Recording& recording_;
    const UnitSettings settings_;
    const Samples samples_;
    const std::vector<FrameSpan> spans_;
    const TimeGrid wordGrid_;
    const Index documentWords_;

    Index doneStretches_ = 0;
    Index doneDocuments_ = 0;
    Words waitingWords_;
    UnitStream units_;
    TopicRunStream runs_;
};

} // namespace

Analysis modelAlone(const Analysis& trained)
{
    return {.fitted = trained.fitted,
            .vocabulary = trained.vocabulary,
            .topics = trained.topics,
            .isBackground = trained.isBackground,
            .hasUnitModel = trained.hasUnitModel,
            .unitModel = trained.unitModel,
            .exampleNames = trained.exampleNames};
}

Analysis adaptedModel(Analysis trained, const Parameters& wanted)
{
    const QStringList free = {"channel", "seed", "sensitivity", "types"};
    for (const Setting& parameter : parameterTable().rows) {
        if (!free.contains(parameter.name) && wanted.text(parameter.name) != trained.fitted.text(parameter.name))
            fail(Tr::tr("%1 is part of the trained model. To change it, analyse again. These can be changed: %2.")
                     .arg(parameter.name, free.join(", ")));
    }
    DetectorSettings& detector = trained.unitModel.settings.detector;
    if (const double keener = wanted[keys::sensitivity] / trained.fitted[keys::sensitivity]; keener != 1)
        detector = detector.withSensitivity(static_cast<float>(keener));
    trained.topics.settings.seed = wanted[keys::seed];
    trained.fitted = wanted;
    return trained;
}

void applyAnalysis(const Analysis& analysis, const Recording& recording,
                   const std::function<void(const AppliedPart&)>& onPart, const Task& task, const QByteArray& bookmark,
                   Index stretchesPerPart)
{
    requireAnalysable(recording, analysis.fitted, task);
    ModelStream stream(analysis, recording);
    if (!bookmark.isEmpty()) {
        BinaryReader reader;
        reader.unread = {bookmark.constData(), static_cast<std::size_t>(bookmark.size())};
        reader(stream);
    }
    while (!stream.atEnd()) {
        task.progress(stream.shareAfter(0));
        onPart(stream.next(stretchesPerPart, task.part(stream.shareAfter(0), stream.shareAfter(stretchesPerPart))));
    }
}

RecordingTopics applyToWhole(const Analysis& analysis, const Recording& recording, const Task& task)
{
    std::optional<RecordingTopics> whole;
    const auto collect = [&](const AppliedPart& part) {
        if (whole)
            appendResults(*whole, part.topics);
        else
            whole = part.topics;
        whole->durationS = part.topics.durationS;
    };
    applyAnalysis(analysis, recording, collect, task);
    return std::move(*whole);
}

} // namespace refrain
