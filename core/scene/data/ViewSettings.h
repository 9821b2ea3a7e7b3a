#pragma once

#include "core/scene/data/Lane.h"

namespace refrain {

/// How the timeline is shown. A project keeps one, for the window and for figures. It never affects an analysis.
struct ViewSettings {
    static constexpr auto settingName = "view";
    static constexpr int shortestWindow = 16, longestWindow = 32768; ///< In samples.
    static constexpr double leastLaneHeight = 0.1, mostLaneHeight = 10;

    Shading shading;
    AxisScale scale = AxisScale::Linear;
    // Where empty, each follows the analysis.
    std::optional<double> lowHz;
    std::optional<double> highHz;
    std::optional<double> windowS;
    std::optional<int> channel;
    bool denoised = false;
    bool boxes = true; ///< Of labels, over the spectrogram.
    bool clockTime = false;
    bool joined = false; ///< The files that one recorder wrote form one timeline.
    // By the ids of lanes.
    QStringList hiddenLanes;
    QStringList laneOrder;
    QMap<QString, double> laneHeights; ///< In place of Lane::heightShare.

    bool hides(const Lane& lane) const;
    /// Takes over the order of these lanes and which of them are shown.
    void arrange(const std::vector<LaneListing>& lanes);

    static ViewSettings of(const ProjectState& project) { return fromJson(project.settings[settingName].toObject()); }
    static ViewSettings fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    bool operator==(const ViewSettings&) const = default;
};

/// As projects and the command line spell them, in the order of their enums.
const QStringList& colourMapNames();
const QStringList& axisScaleNames();

/// Gives a scene's lanes the view's colours and heights.
void styleLanes(Scene& scene, const ViewSettings& view);
/// Also puts them in its order, and lists them in Scene::laneList.
void arrangeLanes(Scene& scene, const ViewSettings& view);

} // namespace refrain
