#pragma once

#include "core/base/Task.h"
#include "core/project/ProjectState.h"
#include "core/scene/data/LaneData.h"
#include "core/scene/data/Look.h"
#include "core/scene/data/Swatches.h"

namespace refrain {

/// Takes a lane's picture: perhaps a few rough ones first, and the finished one last.
using PictureSink = std::function<void(LaneData)>;
/// Makes a lane's picture. It may be slow, so the window calls it in a worker.
using LaneRenderer = std::function<void(const Viewport&, const Task&, const PictureSink&)>;

/// A stretch that is tinted behind a lane's picture.
struct LaneMark {
    TimeRange range;
    QString name;
    Swatch swatch;
};

/// One row of the timeline, as the window and an exported figure both draw it.
struct Lane {
    QString id;    ///< The same from one scene to the next.
    QString name;  ///< In lists of lanes. Where empty, the title serves.
    QString title; ///< Beside a lane of labels; above any other lane, where it may be empty.
    QString axisLabel;
    double low = 0; ///< The range of the vertical axis.
    double high = 1;
    AxisScale scale = AxisScale::Linear;
    bool ticksInThousands = false;
    QString axisUnit;  ///< For the read-out.
    QString valueUnit; ///< Of an image's levels.
    Shading shading;
    double heightShare = 1;     ///< For labels and the overview, a multiple of the height that they need.
    bool hiddenAtFirst = false; ///< Until the user has arranged the lanes.
    bool isOverview = false;    ///< Always shows the whole recording.

    // A lane has either labels, which are drawn as they are, or a renderer.
    Id labelSet = 0;
    std::shared_ptr<const Labels> labels; ///< Those whose id is 0 belong to a neighbouring file.
    LaneRenderer render;
    /// Equal keys mean equal pictures, so that a new scene does not draw again what has not changed.
    QByteArray pictureKey;
    /// What the colours stand for. For a LaneShares, its columns in stacking order.
    std::vector<LegendEntry> legend;
    std::vector<LaneMark> marks;

    const QString& listedName() const { return name.isEmpty() ? title : name; }
    ValueAxis axis() const { return {low, high, scale}; }
};

struct SceneFile {
    Id recording = 0;
    QString name;
    TimeRange range;
};

struct LaneListing {
    QString id;
    QString name;
    bool shown = true;

    bool operator==(const LaneListing&) const = default;
};

/// The lanes of one recording, which lasts from time 0 to durationS. Files that are joined to it lie outside that.
struct Scene {
    Id recording = 0;
    QString title;
    double durationS = 0;
    std::vector<Lane> lanes;
    Swatches swatches;
    std::vector<SceneFile> files;        ///< In order. It may be empty where the recording is alone.
    std::optional<QDateTime> clockStart; ///< At time 0, if the axis is to show the time of day.
    std::vector<LaneListing> laneList;   ///< With the hidden lanes. Empty where lanes cannot be rearranged.

    TimeRange extent() const
    {
        return files.empty() ? TimeRange{0, durationS} : TimeRange{files.front().range.fromS, files.back().range.toS};
    }
    /// Null in a gap.
    const SceneFile* fileAt(double timeS) const
    {
        const auto after = std::ranges::upper_bound(files, timeS, {}, [](auto& file) { return file.range.fromS; });
        return after != files.begin() && timeS <= after[-1].range.toS ? &after[-1] : nullptr;
    }
};

} // namespace refrain
