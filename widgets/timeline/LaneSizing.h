#pragma once

#include "widgets/timeline/Timeline.h"

namespace refrain {

/// Dragging the space below a lane makes it taller or lower.
class LaneSizing : public QObject {
    Q_OBJECT

public:
    explicit LaneSizing(Timeline& timeline);

Q_SIGNALS:
    /// New values of Lane::heightShare, by the lanes' ids.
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
    /// The lane that grows as this point is dragged down, then any that shrinks. None off a boundary.
    std::vector<Held> lanesAround(QPointF pixel) const;
    void drag(double downBy);

    Timeline& timeline_;
    std::vector<Held> held_;
    double startY_ = 0;
    bool showsCursor_ = false;
};

} // namespace refrain
