#pragma once

#include "core/scene/data/Lane.h"

#include <QWidget>

class QListWidget;

namespace refrain {

/// A list of lanes that the user can tick, and reorder by dragging or with two buttons. One always stays ticked.
class LaneList : public QWidget {
    Q_OBJECT

public:
    /// `name` is the list's object name; those of its buttons add "Up" and "Down" to it.
    explicit LaneList(const QString& name = "viewLanes", QWidget* parent = nullptr);
    void setLanes(const std::vector<LaneListing>& listed);
    std::vector<LaneListing> lanes() const;

Q_SIGNALS:
    void changed(const std::vector<refrain::LaneListing>& lanes);

private:
    void moveCurrent(int step);

    QListWidget* list_;
};

} // namespace refrain
