#pragma once

#include "app/gui/shell/Controller.h"

namespace refrain {

struct Imported;

/// Opens recordings, folders, projects and the demo, and saves the project.
class FileController : public Controller {
public:
    FileController(Workspace& workspace, MainWindow& window);

    /// Opens files. A project replaces the open one, and recordings are added to it.
    void open(QStringList paths);
    /// Opens the demo song in a new project, and analyses it.
    void openDemo();

    /// Takes the label files among those that are opened.
    std::function<void(const QStringList&)> openLabels;

private:
    void addRecordings(const std::function<QStringList(const Task&)>& findPaths,
                       const std::function<void(const Imported&)>& then);
    void askForFiles();
    void askForFolder();
    void askWhereToSave();

    void fillRecentMenu(QMenu& menu);

    int imports_ = 0;
};

} // namespace refrain
