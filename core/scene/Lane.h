#pragma once

#include "core/base/Task.h"
#include "core/project/ProjectState.h"
#include "core/scene/LaneData.h"
#include "core/scene/Swatches.h"

namespace refrain {

/// Takes a lane's picture: perhaps a few rough ones first, and the finished one last.
using PictureSink = std::function<void(LaneData)>;
/// Makes a lane's picture. It may be slow, so the window calls it in a worker.
using LaneRenderer = std::function<void(const Viewport&, const Task&, const PictureSink&)>;

/// One row of the timeline, as the window and an exported figure both draw it.
struct Lane {
    QString id;    ///< The same from one scene to the next.
    QString title; ///< Beside a lane of labels; above any other lane, where it may be empty.
    QString axisLabel;
    double low = 0; ///< The range of the vertical axis.
    double high = 1;
    QString axisUnit;  ///< For the read-out.
    QString valueUnit; ///< Of an image's levels.
    double heightShare = 1;
    bool isOverview = false; ///< Always shows the whole recording.

    // A lane has either labels, which are drawn as they are, or a renderer.
    Id labelSet = 0;
    std::shared_ptr<const Labels> labels;
    LaneRenderer render;
    /// Equal keys mean equal pictures, so that a new scene does not draw again what has not changed.
    QByteArray pictureKey;
    /// What the columns of a LaneShares stand for, in stacking order.
    std::vector<LegendEntry> legend;
};

struct Scene {
    Id recording = 0;
    QString title;
    double durationS = 0;
    std::vector<Lane> lanes;
    Swatches swatches;
};

} // namespace refrain
