#pragma once

#include "app/gui/Controller.h"

namespace refrain {

/// Exports what the timeline shows.
class FigureController : public Controller {
public:
    FigureController(Workspace& workspace, MainWindow& window);

private:
    void exportFigure();
};

} // namespace refrain
