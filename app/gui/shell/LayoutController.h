#pragma once

#include "app/gui/shell/Controller.h"

namespace refrain {

/// The commands that go from mode to mode, fold the panes, and choose the theme.
class LayoutController : public Controller {
public:
    LayoutController(Workspace& workspace, MainWindow& window);

private:
    void addModes();
    void addPanelCommands();
    void addThemes();
};

} // namespace refrain
