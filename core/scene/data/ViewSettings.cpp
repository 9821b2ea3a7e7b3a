#include "core/scene/data/ViewSettings.h"

#include <QJsonArray>

namespace refrain {
namespace {

template <class Number>
QJsonValue numberOrNull(std::optional<Number> number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

template <class Enum>
Enum namedIn(const QStringList& names, const QJsonValue& name)
{
    return static_cast<Enum>(std::max<qsizetype>(names.indexOf(name.toString()), 0));
}

} // namespace

const QStringList& colourMapNames()
{
    static const QStringList names = {"magma", "viridis", "cividis", "black-on-white", "white-on-black"};
    return names;
}

const QStringList& axisScaleNames()
{
    static const QStringList names = {"linear", "log", "mel"};
    return names;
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
    const auto amount = [&](const char* name) {
        return json[name].toDouble(-1) >= 0 ? std::optional(json[name].toDouble()) : std::nullopt;
    };
    const auto slider = [&](const char* name) { return std::clamp(json[name].toInt(), -Shading::most, Shading::most); };
    ViewSettings view{
        .shading = {namedIn<ColourMap>(colourMapNames(), json["colours"]), slider("contrast"), slider("brightness")},
        .scale = namedIn<AxisScale>(axisScaleNames(), json["axis"]),
        .lowHz = amount("low_hz"),
        .highHz = amount("high_hz"),
        .windowS = amount("window_s"),
        .channel = amount("channel") ? std::optional(json["channel"].toInt()) : std::nullopt,
        .denoised = json["denoised"].toBool(),
        .boxes = json["boxes"].toBool(true),
        .clockTime = json["clock"].toBool(),
        .joined = json["joined"].toBool(),
        .hiddenLanes = json["hidden_lanes"].toVariant().toStringList(),
        .laneOrder = json["lane_order"].toVariant().toStringList()};
    const QJsonObject heights = json["lane_heights"].toObject();
    for (const QString& lane : heights.keys())
        view.laneHeights[lane] = std::clamp(heights[lane].toDouble(1), leastLaneHeight, mostLaneHeight);
    return view;
}

QJsonObject ViewSettings::toJson() const
{
    QJsonObject heights;
    for (const auto& [lane, height] : laneHeights.asKeyValueRange())
        heights[lane] = height;
    return {{"colours", colourMapNames()[static_cast<int>(shading.map)]},
            {"contrast", shading.contrast},
            {"brightness", shading.brightness},
            {"axis", axisScaleNames()[static_cast<int>(scale)]},
            {"low_hz", numberOrNull(lowHz)},
            {"high_hz", numberOrNull(highHz)},
            {"window_s", numberOrNull(windowS)},
            {"channel", numberOrNull(channel)},
            {"denoised", denoised},
            {"boxes", boxes},
            {"clock", clockTime},
            {"joined", joined},
            {"hidden_lanes", QJsonArray::fromStringList(hiddenLanes)},
            {"lane_order", QJsonArray::fromStringList(laneOrder)},
            {"lane_heights", heights}};
}

void styleLanes(Scene& scene, const ViewSettings& view)
{
    for (Lane& lane : scene.lanes) {
        lane.shading = view.shading;
        lane.heightShare = view.laneHeights.value(lane.id, lane.heightShare);
    }
}

void arrangeLanes(Scene& scene, const ViewSettings& view)
{
    styleLanes(scene, view);
    // A lane that the user has never placed stays behind the one that it follows by nature.
    QHash<QString, qsizetype> places;
    qsizetype place = -1;
    for (const Lane& lane : scene.lanes)
        places[lane.id] = place = view.laneOrder.contains(lane.id) ? view.laneOrder.indexOf(lane.id) : place;
    std::ranges::stable_sort(scene.lanes, {}, [&](const Lane& lane) { return places[lane.id]; });

    for (const Lane& lane : scene.lanes)
        scene.laneList.push_back({lane.id, lane.listedName(), !view.hides(lane)});
}

} // namespace refrain
