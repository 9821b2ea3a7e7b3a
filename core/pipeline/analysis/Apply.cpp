#include "core/pipeline/analysis/Apply.h"

#include "core/audio/OpenSamples.h"
#include "core/base/Parallel.h"
#include "core/features/SongFrames.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/topics/Corpus.h"
#include "core/pipeline/topics/TopicRuns.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/text/Text.h"
#include "core/units/Rivals.h"

namespace refrain {
namespace {

/// Computes features that are normalised over a whole stretch, for these frames of the spectrogram.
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

/// Returns the model's settings for a recording at this rate. A rate a little above the model's gives the same
/// spectrogram without the cost of resampling, if the window and hop are whole samples there and the band ends below
/// the resampler's edge.
UnitSettings settingsForRate(const Analysis& analysis, int rate)
{
    UnitSettings settings = analysis.units ? analysis.units->model.settings : unitSettings(analysis.fitted);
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

template <class Item>
void appendItems(std::vector<Item>& items, const std::vector<Item>& later)
{
    items.insert(items.end(), later.begin(), later.end());
}

void appendUnits(RecordingUnits& results, const RecordingUnits& later)
{
    appendItems(results.units, later.units);
    appendItems(results.setAside, later.setAside);
}

void appendTopics(RecordingTopics& results, const RecordingTopics& later)
{
    appendItems(results.words, later.words);
    appendItems(results.wordTopics, later.wordTopics);
    results.mixtures.appendRows(later.mixtures);
}

/// Returns the time before which the first `done` stretches hold every unit's onset.
double knownAfter(Index done, std::span<const FrameSpan> spans, const ForegroundSettings& view)
{
    return done == std::ssize(spans) ? std::numeric_limits<double>::infinity()
                                     : TimeGrid::centred(view.stepS()).edge(spans[done].begin);
}

RecordingUnits classified(DescribedUnits found, const UnitModel& model)
{
    return {model.classify(found), std::move(found.setAside)};
}

/// Finds the units of one of the other voices, in stretches of its own length.
struct VoiceCursor {
    const UnitModel& model;
    int voice;
    Samples samples;
    std::vector<FrameSpan> spans;

    /// Adds the units of the stretches after the first `done`, up to `untilS` at least.
    void advance(Index& done, double untilS, RecordingUnits& result, const Task& task) const
    {
        const Index first = done;
        while (knownAfter(done, spans, model.settings.foreground) < untilS)
            ++done;
        std::vector<RecordingUnits> parts(done - first);
        parallelFor(done - first, task, [&](Index i) {
            const HeardStretch stretch = hearStretch(samples, spans[first + i], model.settings, task);
            parts[i] = classified(findUnits(stretch, model.settings, voice, {}, task), model);
        });
        for (const RecordingUnits& part : parts)
            appendUnits(result, part);
    }
};

/// Takes a recording part by part. What it carries from one to the next is its bookmark.
class ModelStream {
public:
    ModelStream(const Analysis& analysis, const Recording& recording, bool withTopics)
        : analysis_(analysis), topics_(withTopics || !analysis.units ? learnedTopics(&analysis) : nullptr),
          recording_(recording), settings_(settingsForRate(analysis, recording.info.sampleRate)),
          samples_(streamSamples(recording.sound(), analysis.fitted[keys::channel], settings_.foreground.sampleRate)),
          spans_(stretchesOf(samples_, settings_.foreground)),
          wordGrid_(TimeGrid::centred(settings_.foreground.stepS()).grouped(hopsPerFrame(analysis.fitted))),
          documentWords_(wordsPerDocument(analysis.fitted, wordGrid_.stepS))
    {
        for (int voice = 0; analysis.units && voice < analysis.units->voiceCount(); ++voice) {
            const UnitModel& model = analysis.units->voice(voice);
            const ForegroundSettings& view = views_.emplace_back(model.settings.foreground);
            if (voice > 0 && canHold(recording.info, view)) {
                const Samples samples =
                    streamSamples(recording.sound(), analysis.fitted[keys::channel], view.sampleRate);
                others_.push_back({model, voice, samples, stretchesOf(samples, view)});
            }
        }
        othersDone_.resize(others_.size());
    }

    void run(const std::function<void(const AppliedPart&)>& onPart, Index stretchesPerPart, const Task& task)
    {
        while (!atEnd()) {
            task.progress(shareAfter(0));
            onPart(next(stretchesPerPart, task.part(shareAfter(0), shareAfter(stretchesPerPart))));
        }
    }

    void serialise(auto& a) { a(doneStretches_, doneDocuments_, waitingWords_, othersDone_, merger_, runs_); }

private:
    bool atEnd() const { return doneStretches_ == std::ssize(spans_); }
    double shareAfter(Index moreStretches) const
    {
        return std::min(static_cast<double>(doneStretches_ + moreStretches) / static_cast<double>(spans_.size()), 1.0);
    }

    AppliedPart next(Index stretches, const Task& task)
    {
        const Index count = std::min(stretches, std::ssize(spans_) - doneStretches_);
        std::vector<StretchResult> found(count);
        parallelFor(count, task.part(0, 0.9),
                    [&](Index i) { found[i] = analyseStretch(spans_[doneStretches_ + i], task.silent()); });

        const TimeGrid grid = wordGrid_.grouped(documentWords_);
        const double startS = grid.edge(static_cast<double>(doneDocuments_));
        std::vector<Documents> documents(count);
        std::vector<RecordingTopics> results(count);
        RecordingUnits typed;
        for (Index i = 0; i < count; ++i) {
            ++doneStretches_;
            if (topics_) {
                const TimeGrid own{wordGrid_.edge(static_cast<double>(doneDocuments_ * documentWords_)),
                                   wordGrid_.stepS};
                documents[i] = wholeDocuments(found[i].words);
                if (topics_->model.settings.keepsToUnits)
                    addUnits(documents[i], 0, std::ssize(documents[i].words), own, found[i].units.units);
                results[i].words = documents[i].words;
            }
            appendUnits(typed, found[i].units);
        }
        if (!others_.empty())
            addOtherVoices(typed, task.silent());
        parallelFor(count, task.part(0.9, 1), [&](Index i) {
            if (topics_ && documents[i].count() > 0)
                results[i].mixtures = topics_->model.infer(documents[i], task.silent(), &results[i].wordTopics);
        });

        AppliedPart part{
            {.recording = recording_.id,
             .durationS = atEnd() ? recording_.info.durationS() : grid.edge(static_cast<double>(doneDocuments_)),
             .frameGrid = {startS, wordGrid_.stepS},
             .documentGrid = {startS, grid.stepS}},
            std::move(typed)};
        for (const RecordingTopics& result : results)
            appendTopics(part.topics, result);
        part.units = analysis_.units ? unitLabels(analysis_, part.typed.units)
                                     : runs_.push(part.topics, topics_->isBackground, atEnd());
        if (!atEnd())
            part.bookmark = QByteArray::fromStdString(toBytes(*this));
        return part;
    }

    /// Brings the other voices as far as the main one, and leaves in `typed` the units that are now settled.
    void addOtherVoices(RecordingUnits& typed, const Task& task)
    {
        const double knownS = knownAfter(doneStretches_, spans_, settings_.foreground);
        for (std::size_t i = 0; i < others_.size(); ++i)
            others_[i].advance(othersDone_.at(i), knownS, typed, task);
        merger_.add(typed.units);
        typed.units = merger_.take(knownS, views_);
    }

    struct StretchResult {
        Words words;
        RecordingUnits units;
    };

    StretchResult analyseStretch(FrameSpan span, const Task& task) const
    {
        const Parameters& fitted = analysis_.fitted;
        const ForegroundSettings& view = settings_.foreground;
        const bool robust = fitted[keys::features] == FeatureKind::Robust;
        const HeardStretch stretch =
            robust || analysis_.units ? hearStretch(samples_, span, settings_, task) : HeardStretch();
        Words words;
        if (topics_) {
            const Matrix frames =
                robust ? songFrames(stretch.foreground, stretch.own.begin, stretch.own.end)
                       : normalisedFrames(samples_, span, fitted, Framing(fitted, view.sampleRate), task);
            words = topics_->vocabulary.quantise(frames, task).words;
        }
        if (!analysis_.units)
            return {std::move(words)};
        return {std::move(words), classified(findUnits(stretch, settings_, 0, {}, task), analysis_.units->model)};
    }

    /// Groups words into documents. Those of an unfinished document wait for the next stretch.
    Documents wholeDocuments(const Words& words)
    {
        waitingWords_.insert(waitingWords_.end(), words.begin(), words.end());
        const Index ready = std::ssize(waitingWords_) - (atEnd() ? 0 : std::ssize(waitingWords_) % documentWords_);
        Documents documents{.vocabularySize = topics_->vocabulary.size()};
        documents.addFile(std::span(waitingWords_).first(ready), documentWords_);
        waitingWords_.erase(waitingWords_.begin(), waitingWords_.begin() + ready);
        doneDocuments_ += documents.count();
        return documents;
    }

    const Analysis& analysis_;
    const LearnedTopics* const topics_; ///< Null if the topics are not needed.
    const Recording& recording_;
    const UnitSettings settings_;
    const Samples samples_;
    const std::vector<FrameSpan> spans_;
    const TimeGrid wordGrid_;
    const Index documentWords_;
    std::vector<ForegroundSettings> views_;
    std::vector<VoiceCursor> others_;

    Index doneStretches_ = 0;
    Index doneDocuments_ = 0;
    Words waitingWords_;
    std::vector<Index> othersDone_;
    VoiceMerger merger_;
    TopicRunStream runs_;
};

} // namespace

Analysis modelAlone(const Analysis& trained)
{
    if (trained.detectsUnits ? !trained.units : !trained.topics)
        fail(
            Tr::tr("The model stored in this project is damaged. The labels are safe: analyse again for a new model."));
    return {
        {.fitted = trained.fitted, .detectsUnits = trained.detectsUnits, .madeBy = {}}, trained.topics, trained.units};
}

Analysis adaptedModel(Analysis trained, const Parameters& wanted)
{
    const QStringList free = {keys::channel, keys::seed, keys::sensitivity, keys::types};
    for (const Setting& parameter : parameterTable().rows) {
        if (!free.contains(parameter.name) && wanted.text(parameter.name) != trained.fitted.text(parameter.name))
            fail(Tr::tr("%1 is part of the trained model. To change it, analyse again. These can be changed: %2.")
                     .arg(parameter.name, free.join(", ")));
    }
    const double factor = wanted[keys::sensitivity] / trained.fitted[keys::sensitivity];
    for (int voice = 0; factor != 1 && trained.units && voice < trained.units->voiceCount(); ++voice) {
        DetectorSettings& detector = trained.units->voice(voice).settings.detector;
        detector = detector.withSensitivity(static_cast<float>(factor));
    }
    if (trained.topics)
        trained.topics->model.settings.seed = wanted[keys::seed];
    trained.fitted = wanted;
    return trained;
}

void applyAnalysis(const Analysis& analysis, const Recording& recording,
                   const std::function<void(const AppliedPart&)>& onPart, const Task& task, const QByteArray& bookmark,
                   Index stretchesPerPart)
{
    requireAnalysable(recording, analysis.fitted, task);
    ModelStream stream(analysis, recording, true);
    if (!bookmark.isEmpty()) {
        BinaryReader reader;
        reader.unread = {bookmark.constData(), static_cast<std::size_t>(bookmark.size())};
        reader(stream);
    }
    stream.run(onPart, stretchesPerPart, task);
}

AppliedPart applyToWhole(const Analysis& analysis, const Recording& recording, const Task& task, bool withTopics)
{
    requireAnalysable(recording, analysis.fitted, task);
    AppliedPart whole;
    const auto collect = [&](const AppliedPart& part) {
        appendUnits(whole.typed, part.typed);
        appendItems(whole.units, part.units);
        if (withTopics && whole.topics.durationS == 0)
            whole.topics = part.topics;
        else if (withTopics)
            appendTopics(whole.topics, part.topics);
        whole.topics.durationS = recording.info.durationS();
    };
    ModelStream(analysis, recording, withTopics).run(collect, defaultStretchesPerPart, task);
    return whole;
}

} // namespace refrain
