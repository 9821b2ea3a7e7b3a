#include "core/scene/Scene.h"

#include "core/pipeline/FitSettings.h"
#include "core/project/LabelEdits.h"
#include "core/project/StructureSets.h"
#include "core/scene/Reduce.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// The band that the analysis looks at, with a window that gives it about a hundred rows.
SpectrogramSettings displaySettings(const AudioInfo& info, const Parameters& fitted)
{
    SpectrogramSettings settings{.channel = static_cast<int>(fitted.integer("channel")),
                                 .highHz = info.sampleRate / 2.0};
    if (!fitted.isAutomatic("max_hz"))
        settings.highHz = std::min(settings.highHz, fitted.number("max_hz"));
    settings.windowSamples = 1 << std::min<long>(std::lround(std::log2(100 * info.sampleRate / settings.highHz)), 16);
    return settings;
}

Lane topicsLane(const SceneSource& source, const RecordingTopics& result)
{
    return {.id = "topics",
            .axisLabel = Tr::tr("Topic share"),
            .heightShare = 0.55,
            .render =
                [keepAlive = source.analysis, &result](const Viewport& viewport, const Task&, const PictureSink& sink) {
                    sink(reduceShares(result.mixtures, result.documentGrid, result.durationS, viewport));
                },
            .pictureKey = QByteArray::number(reinterpret_cast<quintptr>(&result)),
            .legend = source.swatches.topicLegend()};
}

} // namespace

Lane frequencyLane(const QString& id, double lowHz, double highHz)
{
    return {.id = id,
            .axisLabel = Tr::tr("Frequency (Hz)"),
            .low = lowHz,
            .high = highHz,
            .axisUnit = "Hz",
            .valueUnit = "dB"};
}

Lane spectrogramLane(const Recording& recording, const SpectrogramSettings& settings, Cache& cache)
{
    const Spectrogram spectrogram(recording, settings, cache);
    Lane lane = frequencyLane("spectrogram", settings.lowHz, settings.highHz);
    lane.render = std::bind_front(&Spectrogram::render, spectrogram);
    lane.pictureKey = spectrogram.key();
    return lane;
}

std::optional<Parameters> quickSettingsFor(const SceneSource& source)
{
    const Analysis* analysis = source.analysis.get();
    if (analysis && analysis->of(source.recording.id) &&
        analysis->requested.key(Stage::Features) == source.project.parameters().key(Stage::Features))
        return analysis->fitted;
    return std::nullopt;
}

Parameters settingsFor(const SceneSource& source, const Task& task)
{
    if (const std::optional<Parameters> known = quickSettingsFor(source))
        return *known;
    Parameters fitted = source.project.parameters();
    QStringList notes;
    fitted.validate();
    fitToRecordings(fitted, {&source.recording, 1}, notes, task);
    return fitted;
}

Scene timelineScene(const SceneSource& source, const Parameters& fitted, Cache& cache)
{
    const Recording& recording = source.recording;
    Scene scene{recording.id, recording.name(), recording.info.durationS(), {}, source.swatches};
    const Lane spectrogram = spectrogramLane(recording, displaySettings(recording.info, fitted), cache);

    Lane& overview = scene.lanes.emplace_back(spectrogram);
    overview.id = "overview";
    overview.title = Tr::tr("Overview");
    overview.isOverview = true;
    for (const LabelSet& set : source.project.labelSets)
        if (const auto labels = source.project.labels(set.id, recording.id);
            holdsStructure(set) && !labels->empty() && !isBlind(source.project))
            scene.lanes.push_back(
                {.id = QString("labels-%1").arg(set.id), .title = set.name, .labelSet = set.id, .labels = labels});
    Id boxedSet = 0;
    for (const LabelSet* set : shownSets(source.project)) {
        const auto labels = source.project.labels(set->id, recording.id);
        const bool active = set == activeSet(source.project);
        if (active || !labels->empty()) {
            scene.lanes.push_back(
                {.id = QString("labels-%1").arg(set->id), .title = set->name, .labelSet = set->id, .labels = labels});
            boxedSet = active || !boxedSet ? set->id : boxedSet;
        }
    }
    scene.lanes.emplace_back(spectrogram).labelSet = boxedSet; // Its labels are drawn as boxes.
    if (const RecordingTopics* result = source.analysis ? source.analysis->of(recording.id) : nullptr)
        scene.lanes.push_back(topicsLane(source, *result));
    return scene;
}

} // namespace refrain
