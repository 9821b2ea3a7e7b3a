#pragma once

#include "app/gui/shell/JobRunner.h"
#include "widgets/timeline/Timeline.h"

namespace refrain {

/// Keeps a timeline supplied with pictures for its present view, made in workers.
class LanePictures : public QObject {
public:
    LanePictures(Timeline& timeline, JobRunner& jobs);

private:
    struct Request {
        QByteArray pictureKey;
        Viewport viewport;
        bool answered = false;
    };
    void update();
    void request(const LaneView& view);

    Timeline& timeline_;
    JobRunner& jobs_;
    QTimer soon_;
    Id recording_ = 0;
    QHash<QString, Request> requests_; ///< The latest for each lane.
};

} // namespace refrain
