#pragma once

#include "core/scene/data/Lane.h"

namespace refrain {

namespace viewKeys {
inline constexpr Key<ColourMap> colours{"colours"};
inline constexpr Key<int> contrast{"contrast"}, brightness{"brightness"};
inline constexpr Key<AxisScale> axis{"axis"};
// Where these are empty, they follow the analysis.
inline constexpr Key<std::optional<double>> lowHz{"low_hz"}, highHz{"high_hz"}, windowS{"window_s"};
inline constexpr Key<std::optional<int>> channel{"channel"};
inline constexpr Key<bool> denoised{"denoised"}, boxes{"boxes"}, clock{"clock"}, joined{"joined"};
} // namespace viewKeys

/// How the timeline is shown. A project keeps one, for the window and for figures. It never affects an analysis.
struct ViewSettings : Settings {
    static constexpr auto settingName = "view";
    static constexpr int shortestWindow = 16, longestWindow = 32768; ///< In samples.
    static constexpr double leastLaneHeight = 0.1, mostLaneHeight = 10;
    static constexpr double aboveEveryRecordingHz = 1e7;

    ViewSettings();

    // These hold the ids of lanes.
    QStringList hiddenLanes;
    QStringList laneOrder;
    QMap<QString, double> laneHeights; ///< These replace Lane::heightShare.

    Shading shading() const;
    bool hides(const Lane& lane) const;
    /// Takes over the order of these lanes, and which of them are shown.
    void arrange(const std::vector<LaneListing>& lanes);

    static ViewSettings of(const ProjectState& project) { return fromJson(project.settings[settingName].toObject()); }
    static ViewSettings fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    bool operator==(const ViewSettings&) const = default;
};

/// Gives a scene's lanes the view's colours and heights.
void styleLanes(Scene& scene, const ViewSettings& view);
/// Also puts them in its order, and lists them in Scene::laneList.
void arrangeLanes(Scene& scene, const ViewSettings& view);

} // namespace refrain
