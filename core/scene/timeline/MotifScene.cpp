#include "core/scene/timeline/MotifScene.h"

#include "core/features/SpectrumKernels.h"
#include "core/motifs/SelfSimilarity.h"
#include "core/motifs/Windows.h"
#include "core/scene/data/Reduce.h"
#include "core/tables/Table.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

std::vector<LaneMark> motifMarks(const RecordingProfile& result)
{
    std::vector<LaneMark> marks;
    for (const SoundGroup& group : motifGroups(result))
        for (const SearchMatch& sound : std::span(group.sounds).first(group.ownCount))
            marks.push_back({{sound.label.onsetS, sound.label.offsetS}, group.name, group.swatch});
    return marks;
}

float similarityAt(const RecordingProfile& result, float distance)
{
    return result.scale.isRelative() ? 1 - distance : noSimilarity;
}

float highestDistance(const RecordingProfile& result)
{
    float highest = result.scale.isRelative() ? 1 : 0;
    for (const float distance : result.distances)
        highest = std::isfinite(distance) ? std::max(highest, distance) : highest;
    return highest > 0 ? highest : 1;
}

/// Returns the curve of the profile. A window without a neighbour is drawn at the top.
LaneCurve profileCurve(const RecordingProfile& result, const Viewport& viewport)
{
    LaneCurve curve = reduceCurve(result.distances, result.distances, result.middleGrid(), viewport);
    const float highest = highestDistance(result);
    for (std::vector<float>* values : {&curve.least, &curve.most})
        for (float& value : *values)
            value = std::min(value, highest);
    return curve;
}

FeaturesAndProfile featuresAndProfile(const Recording& recording, TimeRange range, const ProfilePlan& plan,
                                      const Context& context)
{
    constexpr int columns = 1500;
    const RecordingProfile result = stretchProfile(recording, plan, range.fromS, range.toS, 1, context);
    const Index perColumn = 1 + result.frames->frames.rows() / columns;
    return {.features = {pooledFrames(result.frames->frames, perColumn), result.frames->grid.grouped(perColumn)},
            .range = range,
            .profile = profileCurve(result, {range, columns}),
            .marks = motifMarks(result)};
}

} // namespace

ProfilePlan planProfile(const SceneSource& source, const ProfileSettings& settings, const Task& task)
{
    return planProfile({&source.recording, 1}, settings, quickSettingsFor(source).value_or(source.project.parameters()),
                       source.analysis, task);
}

void requireProfile(SceneSource& source, const Context& context)
{
    if (source.profile && source.profile->recording == source.recording.id)
        return;
    const ProfilePlan plan = planProfile(source, storedProfileSettings(source.project), context.task.silent());
    const ProfileCost cost(ProfileCost::selfJoinPairs(source.recording, plan), plan.featureCount, plan.pool);
    if (cost.isImpractical())
        failOn(source.recording.path,
               Tr::tr("would take %1 to get its matrix profile. Find its motifs in the window, in "
                      "coarser steps, and export the figure there.")
                   .arg(ProfileCost::inWords(cost.seconds)));
    source.profile = std::make_shared<const RecordingProfile>(
        computeProfile(source.recording, plan, {.mostMotifs = shownMotifs}, context));
}

std::vector<SoundGroup> motifGroups(const RecordingProfile& result)
{
    const auto soundAt = [&](Index window, float similarity) {
        return SearchMatch{result.recording, {result.box(window), {}}, similarity};
    };
    std::vector<SoundGroup> groups;
    for (int i = 0; i < std::ssize(result.motifs); ++i) {
        SoundGroup& group = groups.emplace_back(SoundGroup{Tr::tr("Motif %1").arg(i + 1), {i}});
        for (const Occurrence& occurrence : result.motifs[i])
            group.sounds.push_back(soundAt(occurrence.window, similarityAt(result, occurrence.distance)));
        group.ownCount = std::ssize(group.sounds);
    }
    for (int i = 0; i < std::ssize(result.discords); ++i) {
        const auto [window, distance] = result.discords[i];
        groups.push_back({Tr::tr("Discord %1").arg(i + 1),
                          {shownMotifs},
                          {soundAt(window, noSimilarity),
                           soundAt(result.profile.neighbours[window], similarityAt(result, distance))},
                          {Tr::tr("Discord"), Tr::tr("Nearest")},
                          1});
    }
    return groups;
}

std::optional<Tile> neighbourTile(const RecordingProfile& result, Index window)
{
    if (result.profile.neighbours[window] == noNeighbour)
        return std::nullopt;
    Tile tile = soundTile(
        {result.recording, {result.neighbourBox(window), {}}, similarityAt(result, result.distances[window])});
    tile.caption = Tr::tr("Nearest: %1").arg(tile.caption);
    tile.swatch = {0, true};
    return tile;
}

Lane profileLane(const std::shared_ptr<const RecordingProfile>& result)
{
    return {.id = profileLaneId,
            .name = Tr::tr("Matrix profile"),
            .axisLabel = Tr::tr("Distance"),
            .high = highestDistance(*result),
            .heightShare = 0.45,
            .render = [result](const Viewport& viewport, const Task&,
                               const PictureSink& sink) { sink(profileCurve(*result, viewport)); },
            .pictureKey = QByteArray::number(reinterpret_cast<quintptr>(result.get())),
            .marks = motifMarks(*result)};
}

SimilarityPicture SimilarityPicture::of(const ProfileFrames& frames, const ProfilePlan& plan)
{
    constexpr Index windowsInPhrase = 4; // Single units recur across themes, and runs of them do not.
    SelfSimilarity similarity = selfSimilarity(frames.frames, windowsInPhrase * plan.windowFrames, plan.relative);
    return {{std::move(similarity.cells), frames.grid.grouped(similarity.framesPerCell)}, frames.durationS};
}

QByteArray SimilarityPicture::toCsv() const
{
    Table table({"first_s", "second_s", "similarity"});
    const auto time = [this](Index cell) { return Cell(grid.centre(static_cast<double>(cell)), 4); };
    for (Index i = 0; i < levels.rows(); ++i)
        for (Index j = 0; j < levels.cols(); ++j)
            table.addRow({time(i), time(j), Cell(levels(i, j), 4)});
    return table.csv();
}

std::vector<FeaturesAndProfile> melBesideCens(const Recording& recording, TimeRange range, const Parameters& parameters,
                                              const Context& context)
{
    const TimeRange shown = range.within({0, recording.info.durationS()});
    if (!(shown.lengthS() > 0))
        failOn(recording.path, Tr::tr("lasts %1 s, so nothing lies from %2 to %3 s")
                                   .arg(recording.info.durationS())
                                   .arg(range.fromS)
                                   .arg(range.toS));
    const auto planOf = [&](ProfileFeatures features) {
        return planProfile({&recording, 1}, {features}, parameters, {}, {});
    };
    const ProfilePlan melPlan = planOf(ProfileFeatures::Mel);
    if (const ProfileCost cost(std::pow(shown.lengthS() / melPlan.stepS, 2) / 2, melPlan.featureCount, 1);
        cost.isSlow())
        fail(Tr::tr("This figure would take %1. Choose a shorter stretch: Miyaguchi et al. (2022) show 29 s.")
                 .arg(ProfileCost::inWords(cost.seconds)));

    FeaturesAndProfile cens = featuresAndProfile(recording, shown, planOf(ProfileFeatures::Cens), context.part(0, 0.2));
    cens.title = Tr::tr("Chroma energy normalised (CENS)");
    cens.rowsLabel = Tr::tr("Pitch class");
    cens.rowNames = QString("C,,D,,E,F,,G,,A,,B").split(',');
    const std::span<float> chroma = cens.features.levels.values();
    shiftAndScale(chroma, 0, 1 / greatest(chroma, 1e-6F));

    constexpr float rangeDb = 80;
    FeaturesAndProfile mel = featuresAndProfile(recording, shown, melPlan, context.part(0.2, 1));
    mel.title = Tr::tr("Mel spectrogram");
    mel.rowsLabel = Tr::tr("Frequency (kHz)");
    const FilterBank bank = miyaguchiMelBank();
    for (Index band = 0; band < bank.bands(); ++band)
        mel.rowNames << (band % 3 == 0 ? QLocale().toString(bank.centreHz(double(band)) / 1000, 'f', 1) : QString());
    const std::span<float> power = mel.features.levels.values();
    const float strongest = greatest(power, 1e-20F);
    powerToDecibels(power, strongest, strongest * std::pow(10.F, -rangeDb / 10));
    shiftAndScale(power, -rangeDb, 1 / rangeDb);
    return {mel, cens};
}

} // namespace refrain
