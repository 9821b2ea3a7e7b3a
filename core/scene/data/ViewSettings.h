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
inline constexpr Key<WindowShape> windowShape{"window_shape"};
inline constexpr Key<std::optional<double>> overlap{"overlap"}, floorDb{"floor_db"}, ceilingDb{"ceiling_db"};
inline constexpr Key<int> lines{"lines"};
inline constexpr Key<bool> allChannels{"all_channels"};
} // namespace viewKeys

/// How the timeline is shown. A project keeps one, for the window and for figures. It never affects an analysis.
struct ViewSettings : Settings {
    static constexpr auto settingName = "view";
    static constexpr int shortestWindow = 16, longestWindow = 32768; ///< In samples.
    static constexpr double leastLaneHeight = 0.1, mostLaneHeight = 10;
    static constexpr double aboveEveryRecordingHz = 1e7;
    static constexpr int mostChannelsShown = 16, mostOtherRecordings = 6;

    ViewSettings();

    // These hold the ids of lanes.
    QStringList hiddenLanes;
    QStringList laneOrder;
    QMap<QString, double> laneHeights; ///< These replace Lane::heightShare.
    QList<Id> otherRecordings;         ///< Those that are shown beneath the current one.
    bool linked = true;                ///< Whether they pan and zoom with it.

    Shading shading() const;
    /// Adds a recording to those beneath, and takes the oldest away if there are too many.
    void showBeneath(Id recording);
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
