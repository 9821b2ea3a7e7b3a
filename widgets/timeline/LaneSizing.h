#pragma once

#include "widgets/timeline/Timeline.h"

namespace refrain {

/// Lets the user resize a lane by dragging the space below it.
class LaneSizing : public QObject {
    Q_OBJECT

public:
    explicit LaneSizing(Timeline& timeline);

Q_SIGNALS:
    /// Gives new values of Lane::heightShare, by the lanes' ids.
    void heightsRequested(const QMap<QString, double>& heights);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A lane as it was when the drag began.
    struct Held {
        QString id;
        double share = 1;
        int height = 1;
    };
    /// Returns the lane that grows as this point is dragged down, then any that shrinks. It is empty off a boundary.
    std::vector<Held> lanesAround(QPointF pixel) const;
    void drag(double downBy);

    Timeline& timeline_;
    std::vector<Held> held_;
    double startY_ = 0;
    bool showsCursor_ = false;
};

} // namespace refrain
