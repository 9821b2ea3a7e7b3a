#include "core/pipeline/Apply.h"

#include "core/audio/OpenSamples.h"
#include "core/base/Error.h"
#include "core/features/SongFrames.h"
#include "core/pipeline/Corpus.h"
#include "core/pipeline/ResultTables.h"
#include "core/pipeline/SongSettings.h"
#include "core/pipeline/TopicRuns.h"
#include "core/pipeline/UnitStage.h"
#include "core/text/Text.h"

#include <QDir>
#include <QSaveFile>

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

/// Turns a recording's words into mixtures as they come, keeping those of an unfinished document for later.
class TopicStream {
public:
    TopicStream(const Analysis& analysis, const Recording& recording, TimeGrid wordGrid)
        : analysis_(analysis), recording_(recording), documentWords_(wordsPerDocument(analysis.fitted, wordGrid.stepS)),
          grid_(wordGrid.grouped(documentWords_))
    {
    }

    RecordingTopics push(const Matrix& frames, bool last, const Task& task)
    {
        const Words words = analysis_.vocabulary.quantise(frames, task).words;
        waiting_.insert(waiting_.end(), words.begin(), words.end());
        const Index ready = std::ssize(waiting_) - (last ? 0 : std::ssize(waiting_) % documentWords_);
        Documents documents{.vocabularySize = analysis_.vocabulary.size()};
        documents.addFile(std::span(waiting_).first(ready), documentWords_);
        waiting_.erase(waiting_.begin(), waiting_.begin() + ready);

        RecordingTopics part{.recording = recording_.id, .documentGrid = {grid_.edge(done_), grid_.stepS}};
        if (ready > 0)
            part.mixtures = analysis_.topics.infer(documents, task);
        done_ += static_cast<double>(documents.count());
        part.durationS = last ? recording_.info.durationS() : grid_.edge(done_);
        return part;
    }

private:
    const Analysis& analysis_;
    const Recording& recording_;
    Index documentWords_;
    TimeGrid grid_;
    double done_ = 0;
    Words waiting_;
};

/// A table that replaces its file when complete. Rows go to disk as they come, and can be taken back.
class GrowingTable {
public:
    GrowingTable(const QString& path, const QByteArray& header) : file_(path)
    {
        require(file_.open(QIODevice::WriteOnly));
        append(header);
        keep();
    }

    void append(const QByteArray& rows) { require(file_.write(rows) == rows.size()); }
    void keep() { kept_ = file_.pos(); }
    void takeBack() { require(file_.seek(kept_) && file_.resize(kept_)); }
    void finish() { require(file_.commit()); }
    bool failed() const { return file_.error() != QFileDevice::NoError; }

private:
    void require(bool done) const
    {
        if (!done)
            failOn(file_.fileName(), Tr::tr("cannot be written (%1)").arg(file_.errorString()));
    }

    QSaveFile file_;
    qint64 kept_ = 0;
};

} // namespace

Analysis adaptedModel(Analysis trained, const Parameters& wanted)
{
    const QStringList free = {"channel", "seed", "sensitivity", "types"};
    for (const Parameter& parameter : parameterTable()) {
        if (!free.contains(parameter.name) && wanted.text(parameter.name) != trained.fitted.text(parameter.name))
            fail(Tr::tr("%1 is part of the trained model. To change it, analyse again. These can be changed: %2.")
                     .arg(parameter.name, free.join(", ")));
    }
    DetectorSettings& detector = trained.unitModel.settings.detector;
    if (const double keener = wanted.number("sensitivity") / trained.fitted.number("sensitivity"); keener != 1)
        detector = detector.keenerBy(static_cast<float>(keener));
    trained.topics.settings.seed = wanted.integer("seed");
    trained.fitted = wanted;
    return trained;
}

void applyAnalysis(const Analysis& analysis, const Recording& recording, const AppliedPart& onPart, const Task& task)
{
    const Parameters& fitted = analysis.fitted;
    const UnitSettings settings = analysis.hasUnitModel ? analysis.unitModel.settings : unitSettings(fitted);
    const ForegroundSettings& view = settings.foreground;
    const Framing framing(fitted, view.sampleRate);
    const Samples samples = streamSamples(recording.path, static_cast<int>(fitted.integer("channel")), view.sampleRate);
    const bool robust = featureKind(fitted) == FeatureKind::Robust;
    TopicStream topics(analysis, recording, TimeGrid::centred(view.stepS()).grouped(hopsPerFrame(fitted)));
    UnitStream units(analysis.unitModel);

    const std::vector<FrameSpan> spans = stretchesOf(samples, view);
    for (const FrameSpan& span : spans) {
        const bool last = span == spans.back();
        const Task quiet = task.silent();
        const Stretch stretch = robust || analysis.hasUnitModel ? readStretch(samples, span, view, quiet) : Stretch();
        const Matrix frames = robust ? songFrames(stretch.foreground, stretch.own.begin, stretch.own.end)
                                     : normalisedFrames(samples, span, fitted, framing, quiet);
        const RecordingTopics part = topics.push(frames, last, quiet);
        onPart(part, analysis.hasUnitModel
                         ? unitLabels(analysis, units.push(findUnits(stretch, settings, {}, quiet), last))
                         : topicRuns(part, analysis.isBackground));
        task.progress(static_cast<double>(span.end) / static_cast<double>(spans.back().end));
    }
}

QStringList applyToFolder(const Analysis& analysis, std::span<const Recording> recordings, const QString& folder,
                          const Context& context)
{
    context.onStep(Tr::tr("Labelling recordings"));
    makeFolder(folder);
    GrowingTable topics(QDir(folder).filePath("topics.csv"), topicsHeader(analysis.topics.topicCount()));
    GrowingTable units(QDir(folder).filePath("units.csv"), unitsHeader());
    QStringList messages;
    bool anyLabelled = false;
    for (std::size_t i = 0; i < recordings.size(); ++i) {
        const Recording& recording = recordings[i];
        const auto write = [&](const RecordingTopics& part, const Labels& found) {
            topics.append(topicsRows(recording.path, part));
            units.append(unitsRows(recording.path, found));
        };
        const auto count = static_cast<double>(recordings.size());
        try {
            applyAnalysis(analysis, recording, write, context.task.part(i / count, (i + 1) / count));
        } catch (const Error& error) {
            if (topics.failed() || units.failed())
                throw;
            messages << error.what();
            topics.takeBack();
            units.takeBack();
            continue;
        }
        topics.keep();
        units.keep();
        anyLabelled = true;
        if (recording.info.sampleRate < 2 * analysis.fitted.number("max_hz")) {
            messages
                << Tr::tr(
                       "%1 is sampled at %2 Hz, too low for the model's band up to %3 Hz, so its types may be wrong.")
                       .arg(recording.path, QString::number(recording.info.sampleRate), analysis.fitted.text("max_hz"));
        }
    }
    if (!anyLabelled)
        fail(messages.join('\n'));
    topics.finish();
    units.finish();
    return messages;
}

} // namespace refrain
