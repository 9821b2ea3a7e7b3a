#include "core/scene/data/ViewSettings.h"

#include <QJsonArray>

#include "core/base/Error.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

SettingsTable makeViewTable()
{
    using namespace viewKeys;
    const auto flag = [](Key<bool> key, const QString& label, const QString& help, bool on = false) {
        return Setting{.name = key, .label = label, .help = help, .kind = Setting::Flag, .defaultValue = on};
    };
    // clang-format off
    return {{
        {.name = colours, .label = Tr::tr("Colours"),
         .help = Tr::tr("In each of these, equal steps of loudness look like equal steps of colour."),
         .kind = Setting::Choice, .defaultValue = "magma",
         .options = {{"magma", Tr::tr("Magma")}, {"viridis", Tr::tr("Viridis")}, {"cividis", Tr::tr("Cividis")},
                     {"black-on-white", Tr::tr("Black on white")}, {"white-on-black", Tr::tr("White on black")}}},
        {.name = contrast, .label = Tr::tr("Contrast"), .help = Tr::tr("Higher sets calls further off from the noise."),
         .kind = Setting::Integer, .defaultValue = 0, .least = -Shading::most, .most = Shading::most},
        {.name = brightness, .label = Tr::tr("Brightness"), .help = Tr::tr("Higher shows fainter sounds."),
         .kind = Setting::Integer, .defaultValue = 0, .least = -Shading::most, .most = Shading::most},
        {.name = axis, .label = Tr::tr("Axis"), .help = Tr::tr("Logarithmic and mel axes give low frequencies more room."),
         .kind = Setting::Choice, .defaultValue = "linear",
         .options = {{"linear", Tr::tr("Linear")}, {"log", Tr::tr("Logarithmic")}, {"mel", Tr::tr("Mel")}}},
        {.name = lowHz, .label = Tr::tr("Lowest frequency shown"), .help = Tr::tr("The lowest frequency shown."),
         .defaultValue = "auto", .most = ViewSettings::aboveEveryRecordingHz, .unit = "Hz", .canBeAutomatic = true},
        {.name = highHz, .label = Tr::tr("Highest frequency shown"), .help = Tr::tr("The highest frequency shown."),
         .defaultValue = "auto", .most = ViewSettings::aboveEveryRecordingHz, .unit = "Hz", .canBeAutomatic = true},
        {.name = windowS, .label = Tr::tr("Window"),
         .help = Tr::tr("Longer shows pitch more finely; shorter shows timing more finely. The analysis has its own window, under Settings."),
         .defaultValue = "auto", .most = double(ViewSettings::longestWindow) / AudioInfo::lowestRate, .unit = "s", .canBeAutomatic = true},
        {.name = channel, .label = Tr::tr("Channel"), .help = Tr::tr("The channel that the spectrogram shows."),
         .kind = Setting::Integer, .defaultValue = "auto", .most = AudioInfo::mostChannels, .canBeAutomatic = true},
        flag(denoised, Tr::tr("Take out steady noise"), Tr::tr("Shows how far each sound stands above the noise at its frequency.")),
        flag(boxes, Tr::tr("Show labels as boxes"), Tr::tr("Outlines the labels of the ticked set on the spectrogram, in figures too."), true),
        flag(viewKeys::clock, Tr::tr("Show clock time"), Tr::tr("For recordings whose recorder gave the time, in the file or in its name.")),
        flag(joined, Tr::tr("Join consecutive files"),
             Tr::tr("Puts the files that one recorder wrote on one timeline. They need clock times, and must lie in one folder.")),
        {.name = windowShape, .label = Tr::tr("Shape"),
         .help = Tr::tr("The window's shape. Blackman and Blackman-Harris show faint sounds beside loud ones; Hamming and rectangular part close frequencies."),
         .kind = Setting::Choice, .defaultValue = "hann",
         .options = {{"hann", "Hann"}, {"hamming", "Hamming"}, {"blackman", "Blackman"}, {"blackman-harris", "Blackman-Harris"}, {"rectangular", Tr::tr("Rectangular")}}},
        {.name = viewKeys::overlap, .label = Tr::tr("Overlap (%)"), .help = Tr::tr("How much each window overlaps the next, in per cent. By default half, and more as you zoom in."),
         .defaultValue = "auto", .most = 95, .unit = "%", .canBeAutomatic = true},
        {.name = floorDb, .label = Tr::tr("Lowest level shown"), .help = Tr::tr("The level at the faint end of the colour bar, in its unit."),
         .defaultValue = "auto", .least = -200, .most = 300, .unit = "dB", .canBeAutomatic = true},
        {.name = ceilingDb, .label = Tr::tr("Highest level shown"), .help = Tr::tr("The level at the loud end of the colour bar, in its unit."),
         .defaultValue = "auto", .least = -200, .most = 300, .unit = "dB", .canBeAutomatic = true},
        {.name = lines, .label = Tr::tr("Lines"), .help = Tr::tr("Cuts the stretch on show into lines, which are read like a page."),
         .kind = Setting::Integer, .defaultValue = 1, .least = 1, .most = 20},
        flag(allChannels, Tr::tr("Show every channel"), Tr::tr("Gives each channel a spectrogram of its own.")),
    }};
    // clang-format on
}

const SettingsTable& viewTable()
{
    static const SettingsTable table = makeViewTable();
    return table;
}

} // namespace

ViewSettings::ViewSettings() : Settings(viewTable()) {}

Shading ViewSettings::shading() const
{
    return {(*this)[viewKeys::colours], (*this)[viewKeys::contrast], (*this)[viewKeys::brightness]};
}

void ViewSettings::showBeneath(Id recording)
{
    if (!otherRecordings.contains(recording))
        otherRecordings << recording;
    if (otherRecordings.size() > mostOtherRecordings)
        otherRecordings.removeFirst();
}

bool ViewSettings::hides(const Lane& lane) const
{
    return hiddenLanes.contains(lane.id) || (lane.hiddenAtFirst && !laneOrder.contains(lane.id));
}

void ViewSettings::arrange(const std::vector<LaneListing>& lanes)
{
    laneOrder.clear();
    for (const LaneListing& lane : lanes) {
        laneOrder << lane.id;
        hiddenLanes.removeAll(lane.id);
        if (!lane.shown)
            hiddenLanes << lane.id;
    }
}

ViewSettings ViewSettings::fromJson(const QJsonObject& json)
{
    ViewSettings view;
    try {
        view.load(json);
    } catch (const Error&) { // A damaged view is not worth a refusal. It goes back to the defaults.
    }
    view.hiddenLanes = json["hidden_lanes"].toVariant().toStringList();
    view.laneOrder = json["lane_order"].toVariant().toStringList();
    const QJsonObject heights = json["lane_heights"].toObject();
    for (const QString& lane : heights.keys())
        view.laneHeights[lane] = std::clamp(heights[lane].toDouble(1), leastLaneHeight, mostLaneHeight);
    for (const auto& id : json["other_recordings"].toArray())
        if (view.otherRecordings.size() < mostOtherRecordings && !view.otherRecordings.contains(id.toInteger()))
            view.otherRecordings << id.toInteger();
    view.linked = json["linked"].toBool(true);
    return view;
}

QJsonObject ViewSettings::toJson() const
{
    QJsonObject heights;
    for (const auto& [lane, height] : laneHeights.asKeyValueRange())
        heights[lane] = height;
    QJsonObject json = Settings::toJson();
    json["hidden_lanes"] = QJsonArray::fromStringList(hiddenLanes);
    json["lane_order"] = QJsonArray::fromStringList(laneOrder);
    json["lane_heights"] = heights;
    QJsonArray others;
    for (const Id id : otherRecordings)
        others << id;
    json["other_recordings"] = others;
    json["linked"] = linked;
    return json;
}

void styleLanes(Scene& scene, const ViewSettings& view)
{
    for (Lane& lane : scene.lanes) {
        lane.shading = view.shading();
        lane.heightShare = view.laneHeights.value(lane.id, lane.heightShare);
    }
}

void arrangeLanes(Scene& scene, const ViewSettings& view)
{
    styleLanes(scene, view);
    for (Lane& lane : scene.lanes) {
        if (lane.isSpectrogram) {
            lane.shading.floor = view[viewKeys::floorDb];
            lane.shading.ceiling = view[viewKeys::ceilingDb];
        }
    }
    // A lane that the user has never placed stays behind the one that it follows by nature.
    QHash<QString, qsizetype> ranks;
    qsizetype rank = -1;
    for (const Lane& lane : scene.lanes)
        ranks[lane.id] = rank = view.laneOrder.contains(lane.id) ? view.laneOrder.indexOf(lane.id) : rank;
    std::ranges::stable_sort(scene.lanes, {}, [&](const Lane& lane) {
        return std::pair(lane.otherRecording != 0, lane.otherRecording ? 0 : ranks[lane.id]);
    });

    for (const Lane& lane : scene.lanes)
        scene.laneList.push_back({lane.id, lane.listedName(), !view.hides(lane)});
}

} // namespace refrain
