#pragma once

#include "app/gui/labels/LabelController.h"
#include "core/pipeline/labels/Relink.h"

namespace refrain {

/// Notices recordings that are no longer where the project left them, and finds them again.
class RelinkController : public Controller {
public:
    RelinkController(Workspace& workspace, MainWindow& window, LabelController& labels);

private:
    void check();
    void askForFile();
    void askForFolder();
    void relink(const std::function<Relinks(const Task&)>& search);

    GuideBar* bar_;
    bool putOff_ = false;
};

} // namespace refrain
