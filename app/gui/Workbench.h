#pragma once

#include "app/gui/shell/MainWindow.h"
#include "app/gui/shell/Workspace.h"

namespace refrain {

class FileController;

/// The whole program: a workspace, its window and every controller.
struct Workbench {
    Workbench();

    Workspace workspace;
    MainWindow window{workspace};
    FileController* files = nullptr;
};

} // namespace refrain
