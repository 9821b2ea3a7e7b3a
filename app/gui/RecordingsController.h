#pragma once

#include "app/gui/Controller.h"

class QListWidget;

namespace refrain {

/// The list of recordings.
class RecordingsController : public Controller {
public:
    RecordingsController(Workspace& workspace, MainWindow& window);

private:
    void fillList();
    void showCurrent();
    void removeSelected();

    QListWidget* list_;
};

} // namespace refrain
