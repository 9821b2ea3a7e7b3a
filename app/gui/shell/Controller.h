#pragma once

#include "app/gui/shell/MainWindow.h"
#include "app/gui/shell/Workspace.h"

#include <QAction>

namespace refrain {

/// One area of the workbench. It adds its actions and panels to the window, which owns it, and turns their
/// requests into jobs and edits.
class Controller : public QObject {
public:
    Controller(Workspace& workspace, MainWindow& window) : QObject(&window), workspace_(workspace), window_(window) {}

protected:
    /// Calls `refresh` now, and again at each of these signals of the workspace.
    template <class... Signal>
    void follow(const std::function<void()>& refresh, Signal... signal)
    {
        (connect(&workspace_, signal, this, refresh), ...);
        refresh();
    }

    /// Enables the action only while there is a recording.
    QAction* needsRecording(QAction* action)
    {
        follow([this, action] { action->setEnabled(workspace_.currentRecording()); },
               &Workspace::currentRecordingChanged);
        return action;
    }

    Workspace& workspace_;
    MainWindow& window_;
};

} // namespace refrain
