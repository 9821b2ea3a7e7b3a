#pragma once

#include "widgets/timeline/Timeline.h"

namespace refrain {

class TimelineNavigation;

/// A timeline's scroll bars for time and frequency, with the buttons that zoom each.
class TimelineScrollBars : public QObject {
public:
    TimelineScrollBars(Timeline& timeline, TimelineNavigation& navigation);

private:
    void addButton(const char* name, const QString& text, const QString& tip, const std::function<void()>& clicked);
    void update();
    void scrollBand(int value);

    Timeline& timeline_;
    TimelineNavigation& navigation_;
    QScrollBar* time_;
    QScrollBar* band_;
    QLabel* axisLabel_;
    QList<QToolButton*> buttons_;
};

} // namespace refrain
