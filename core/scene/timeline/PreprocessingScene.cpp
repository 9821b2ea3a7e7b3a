#include "core/audio/OpenSamples.h"
#include "core/pipeline/topics/Corpus.h"

#include "core/scene/data/Reduce.h"
#include "core/scene/spectrogram/Waveform.h"
#include "core/scene/timeline/Scene.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// Returns a lane of `cells`, whose columns lie at `features.columnHz`. It shows value * spread.deviation +
/// spread.mean.
Lane stageLane(const QString& id, const QString& title, const QString& unit, const Matrix& cells,
               const FileFeatures& features, Spread spread = {0, 1})
{
    const auto [least, most] = std::minmax_element(cells.values().begin(), cells.values().end());
    const LevelScale stored{*least, std::max(*most - *least, 1e-6F) / 255};
    const auto levels = std::make_shared<std::vector<std::uint8_t>>(cells.values().size());
    std::transform(cells.values().begin(), cells.values().end(), levels->begin(),
                   [&](float value) { return stored.level(value); });
    const LevelScale shown{stored.lowest * spread.deviation + spread.mean, stored.step * spread.deviation};
    const Index rows = cells.cols();
    const LevelColumns columns{features.grid, cells.rows(), rows,
                               [levels, rows](Index c) { return levels->data() + c * rows; }};

    Lane lane = frequencyLane(id, features.columnHz.front(), features.columnHz.back());
    lane.title = title;
    lane.valueUnit = unit;
    const auto rowAt = [rowHz = features.columnHz](double height) { // Mel bands are not evenly spaced.
        const double hz = rowHz.front() + height * (rowHz.back() - rowHz.front());
        const auto above = std::upper_bound(rowHz.begin() + 1, rowHz.end() - 1, hz);
        return static_cast<double>(above - rowHz.begin()) - (*above - hz) / (*above - above[-1]);
    };
    lane.render = [=](const Viewport& viewport, const Task&, const PictureSink& sink) {
        LaneImage image{viewport, {}, shown, shown.value(0), shown.value(255)};
        drawColumns(columns, rowAt, image);
        sink(std::move(image));
    };
    return lane;
}

/// Returns a lane of the trained model's words if it was made with these settings, and otherwise of this recording's
/// own.
Lane wordsLane(const SceneSource& source, const Parameters& parameters, const Context& context)
{
    const RecordingTopics* result = source.analysis ? source.analysis->topicsOf(source.recording.id) : nullptr;
    Lane lane{.id = "words", .title = Tr::tr("Words"), .axisLabel = Tr::tr("Word")};
    auto file = std::make_shared<Corpus::File>();
    Index size = 0;
    if (result && source.analysis->requested.cacheKey(Stage::Vocabulary) == parameters.cacheKey(Stage::Vocabulary)) {
        *file = {.grid = result->frameGrid, .words = result->words};
        size = source.analysis->topics->vocabulary.size();
    } else {
        Timings seconds;
        Parameters whole = parameters;
        whole.set(keys::trainingHours, "auto");
        const Corpus corpus = buildCorpus({&source.recording, 1}, whole, context, seconds);
        *file = corpus.files.front();
        size = corpus.vocabulary.size();
        lane.title = Tr::tr("Words, learned from this recording alone");
    }
    lane.high = static_cast<double>(size);
    lane.render = [=](const Viewport& viewport, const Task&, const PictureSink& sink) {
        sink(reducePoints(file->words, size, file->grid, viewport));
    };
    return lane;
}

} // namespace

Scene preprocessingScene(const SceneSource& source, const Context& context)
{
    const Recording& recording = source.recording;
    const Parameters parameters = source.project.parameters();
    const Parameters fitted = settingsFor(source, context.task.silent());
    requireWithinLimits({&recording, 1}, fitted);
    Matrix subset;
    const auto features = fileFeatures(recording, fitted, context.part(0, 0.4), &subset);
    const int channel = fitted[keys::channel], rate = recording.info.sampleRate;

    Scene scene{recording.id, recording.name(), recording.info.durationS(), {}, source.swatches};
    scene.lanes.push_back(
        {.id = "waveform",
         .title = Tr::tr("Waveform"),
         .axisLabel = Tr::tr("Amplitude"),
         .low = -1,
         .render = waveformRenderer(streamSamples(recording.sound(), channel, 0), rate, context.task.part(0.4, 0.6))});
    const int windowSamples = std::max(2 * static_cast<int>(std::lround(fitted[keys::windowS] * rate / 2)), 8);
    const double highHz = std::min<double>(rate, fitted[keys::sampleRate]) / 2;
    scene.lanes.emplace_back(spectrogramLane(recording, {channel, windowSamples, 0, highHz}, context.cache)).title =
        Tr::tr("Spectrogram");
    scene.lanes.push_back(stageLane("subset", Tr::tr("Subset"), "dB", subset, *features));
    const Matrix spectra = frameSpectra(features->frames, fitted);
    if (fitted[keys::features] == FeatureKind::Robust) {
        scene.lanes.push_back(stageLane("normalised", Tr::tr("Noise removed, and normalised"), {}, spectra, *features));
    } else {
        const QString unit = fitted[keys::features] == FeatureKind::Pcen ? QString() : "dB";
        scene.lanes.push_back(stageLane("filtered", Tr::tr("Filtered"), unit, spectra, *features, features->spread));
        scene.lanes.push_back(
            stageLane("normalised", Tr::tr("Normalised"), Tr::tr("standard deviations"), spectra, *features));
    }
    scene.lanes.push_back(wordsLane(source, parameters, context.part(0.6, 1)));
    return scene;
}

} // namespace refrain
