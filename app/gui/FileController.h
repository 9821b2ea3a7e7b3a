#pragma once

#include "app/gui/Controller.h"

namespace refrain {

/// Opens recordings, folders, projects and the demo, and saves the project.
class FileController : public Controller {
public:
    FileController(Workspace& workspace, MainWindow& window);

    /// A project takes the place of the open one; recordings are added to it.
    void open(QStringList paths);
    /// In a new project, and analysed.
    void openDemo();

private:
    void import(const std::function<QStringList(const Task&)>& findPaths, const std::function<void()>& then = {});
    void askForFiles();
    void askForFolder();
    void askWhereToSave();
    void rememberProject();
    void fillRecentMenu(QMenu& menu);

    int imports_ = 0;
};

/// Those that still exist, the newest first.
QStringList recentProjects();

} // namespace refrain
