#include "core/scene/timeline/Scene.h"

#include "core/pipeline/model/FitSettings.h"
#include "core/project/LabelEdits.h"
#include "core/project/SpeciesSets.h"
#include "core/scene/data/Reduce.h"
#include "core/scene/data/ViewSettings.h"
#include "core/scene/timeline/MotifScene.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// Wraps a renderer for an axis whose time 0 lies at `originS` of the renderer's own.
LaneRenderer countingFrom(double originS, LaneRenderer render)
{
    return [originS, render = std::move(render)](Viewport viewport, const Task& task, const PictureSink& sink) {
        viewport.range = viewport.range.shifted(originS);
        render(viewport, task, [&](LaneData picture) { sink(shiftedPicture(std::move(picture), -originS)); });
    };
}

/// Returns the topic bars of each analysed file of the scene, with empty columns between files.
std::optional<Lane> topicsLane(const SceneSource& source, const std::vector<SceneFile>& files)
{
    std::vector<std::pair<const RecordingTopics*, double>> results;
    QByteArray key;
    for (const SceneFile& file : files) {
        if (const RecordingTopics* result = source.analysis ? source.analysis->topicsOf(file.recording) : nullptr) {
            results.emplace_back(result, file.range.fromS);
            key += QByteArray::number(reinterpret_cast<quintptr>(result)) + ' ';
        }
    }
    if (results.empty())
        return std::nullopt;
    const auto render = [keepAlive = source.analysis, results](const Viewport& viewport, const Task&,
                                                               const PictureSink& sink) {
        std::vector<LaneBars> parts;
        for (const auto& [result, startS] : results) {
            const Viewport own{viewport.range.shifted(-startS), viewport.width, viewport.height};
            if (own.range.within({0, result->durationS}).lengthS() > 0)
                parts.push_back(std::get<LaneBars>(shiftedPicture(
                    reduceShares(result->mixtures, result->documentGrid, result->durationS, own), startS)));
        }
        sink(parts.empty() ? LaneData() : joinShares(parts));
    };
    return Lane{.id = "topics",
                .name = Tr::tr("Topics"),
                .axisLabel = Tr::tr("Topic share"),
                .heightShare = 0.55,
                .render = render,
                .pictureKey = key,
                .legend = source.swatches.topicLegend()};
}

/// Returns a set's labels in all the files of a scene. Those of neighbouring files lose their ids.
std::shared_ptr<const Labels> labelsAcross(const ProjectState& project, Id set, const Scene& scene)
{
    if (scene.files.size() == 1)
        return project.labels(set, scene.recording);
    auto all = std::make_shared<Labels>();
    for (const SceneFile& file : scene.files) {
        for (const ProjectLabel& label : *project.labels(set, file.recording)) {
            ProjectLabel& placed = all->emplace_back(label);
            placed.onsetS += file.range.fromS;
            placed.offsetS += file.range.fromS;
            placed.id = file.recording == scene.recording ? label.id : 0;
        }
    }
    if (!std::ranges::is_sorted(*all, {}, &Label::onsetS)) // Files may overlap a little.
        std::ranges::stable_sort(*all, {}, &Label::onsetS);
    return all;
}

Lane laneOf(const Spectrogram& spectrogram, const SpectrogramSettings& settings)
{
    Lane lane = frequencyLane("spectrogram", settings.lowHz, settings.highHz);
    lane.name = Tr::tr("Spectrogram");
    lane.scale = settings.scale;
    lane.valueUnit = settings.denoised ? Tr::tr("dB above noise") : "dBFS";
    lane.render = std::bind_front(&Spectrogram::render, spectrogram);
    lane.pictureKey = spectrogram.key();
    return lane;
}

} // namespace

SpectrogramSettings displaySettings(const SceneSource& source, const Parameters& fitted)
{
    const ViewSettings view = ViewSettings::of(source.project);
    const AudioInfo& info = source.recording.info;
    const double topHz = info.sampleRate / 2.0;
    const double analysedHz = fitted.isAutomatic(keys::maxHz) ? topHz : std::min(topHz, fitted[keys::maxHz]);
    const double minHz = fitted.isAutomatic(keys::minHz) ? 0 : fitted[keys::minHz];
    const double analysedFromHz = view[viewKeys::highHz] && *view[viewKeys::highHz] <= minHz ? 0 : minHz;
    // By default the window gives the analysed band, or a higher one on show, about a hundred rows.
    const double windowSamples =
        view[viewKeys::windowS]
            ? std::clamp<double>(*view[viewKeys::windowS] * info.sampleRate, ViewSettings::shortestWindow,
                                 ViewSettings::longestWindow)
            : 100 * info.sampleRate / std::clamp(view[viewKeys::highHz].value_or(0), analysedHz, topHz);
    SpectrogramSettings settings{.channel =
                                     std::min(view[viewKeys::channel].value_or(fitted[keys::channel]), info.channels),
                                 .windowSamples = 1 << std::min<long>(std::lround(std::log2(windowSamples)), 16),
                                 .lowHz = view[viewKeys::lowHz].value_or(analysedFromHz),
                                 .highHz = std::min(view[viewKeys::highHz].value_or(analysedHz), topHz),
                                 .scale = view[viewKeys::axis],
                                 .denoised = view[viewKeys::denoised]};
    if (settings.lowHz >= settings.highHz)
        settings.highHz = topHz;
    if (settings.lowHz >= settings.highHz) // The band was chosen for a recording with a higher sample rate.
        settings.lowHz = 0;
    if (settings.scale == AxisScale::Log && settings.lowHz < settings.highHz / 10'000)
        settings.lowHz = settings.highHz / 80;
    return settings;
}

Lane frequencyLane(const QString& id, double lowHz, double highHz)
{
    const bool inThousands = highHz > 5000;
    return {.id = id,
            .axisLabel = inThousands ? Tr::tr("Frequency (kHz)") : Tr::tr("Frequency (Hz)"),
            .low = lowHz,
            .high = highHz,
            .ticksInThousands = inThousands,
            .axisUnit = "Hz",
            .valueUnit = "dB"};
}

Lane spectrogramLane(const Recording& recording, const SpectrogramSettings& settings, Cache& cache)
{
    return laneOf(Spectrogram(recording, settings, cache), settings);
}

std::optional<Parameters> quickSettingsFor(const SceneSource& source)
{
    const Analysis* analysis = source.analysis.get();
    if (analysis && analysis->covers(source.recording.id) &&
        analysis->requested.cacheKey(Stage::Features) == source.project.parameters().cacheKey(Stage::Features))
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

SceneSource leadingSource(SceneSource source)
{
    if (ViewSettings::of(source.project)[viewKeys::joined])
        source.recording = recorderRunOf(source.project, source.recording).front().recording;
    return source;
}

Scene allLanes(const SceneSource& source, const Parameters& fitted, Cache& cache)
{
    const Recording& recording = source.recording;
    const ViewSettings view = ViewSettings::of(source.project);
    Scene scene{recording.id, recording.name(), recording.info.durationS(), {}, source.swatches};
    RecorderRun run = view[viewKeys::joined] ? recorderRunOf(source.project, recording) : RecorderRun{{recording}};
    const double originS =
        std::ranges::find(run, recording.id, [](const RunFile& file) { return file.recording.id; })->startS;
    for (const RunFile& file : run)
        scene.files.push_back({file.recording.id, file.recording.name(),
                               TimeRange{0, file.recording.info.durationS()}.shifted(file.startS - originS)});
    if (view[viewKeys::clock] || run.size() > 1)
        scene.clockStart = recording.info.startTime;

    const SpectrogramSettings settings = displaySettings(source, fitted);
    Lane spectrogram = laneOf(Spectrogram(std::move(run), settings, cache), settings);
    spectrogram.render = countingFrom(originS, spectrogram.render);

    Lane& overview = scene.lanes.emplace_back(spectrogram);
    overview.id = "overview";
    overview.name = overview.title = Tr::tr("Overview");
    overview.isOverview = true;
    for (const LabelSet& set : source.project.labelSets)
        if (const auto labels = labelsAcross(source.project, set.id, scene);
            set.holdsStructure() && !labels->empty() && !isBlind(source.project))
            scene.lanes.push_back(
                {.id = QString("labels-%1").arg(set.id), .title = set.name, .labelSet = set.id, .labels = labels});
    const std::vector<const LabelSet*> shown = shownSets(source.project);
    const Id active = activeSet(source.project) ? shownAs(source.project, activeSet(source.project)->id) : 0;
    Id boxedSet = 0;
    for (const LabelSet* set : comparableSets(source.project)) {
        const auto labels = labelsAcross(source.project, set->id, scene);
        if (set->id != active && labels->empty())
            continue;
        const bool isShown = std::ranges::count(shown, set) > 0;
        scene.lanes.push_back({.id = QString("labels-%1").arg(set->id),
                               .title = set->name,
                               .hiddenAtFirst = !isShown,
                               .labelSet = set->id,
                               .labels = labels});
        if (set->id == active || (isShown && !boxedSet && !set->holdsSpecies()))
            boxedSet = set->id;
    }
    scene.lanes.emplace_back(spectrogram).labelSet =
        view[viewKeys::boxes] ? boxedSet : 0; // Its labels are drawn as boxes.
    if (std::optional<Lane> topics = topicsLane(source, scene.files))
        scene.lanes.push_back(std::move(*topics));
    if (source.profile && source.profile->recording == recording.id)
        scene.lanes.push_back(profileLane(source.profile));
    arrangeLanes(scene, view);
    return scene;
}

Scene timelineScene(const SceneSource& source, const Parameters& fitted, Cache& cache)
{
    Scene scene = allLanes(source, fitted, cache);
    std::erase_if(scene.lanes,
                  [view = ViewSettings::of(source.project)](const Lane& lane) { return view.hides(lane); });
    return scene;
}

} // namespace refrain
