#pragma once

#include "app/gui/shell/Controller.h"
#include "widgets/measure/SelectionPanel.h"
#include <QTimer>

namespace refrain {

/// Measures whatever is selected, for the Selection panel and the status bar, and calibrates recordings.
class SelectionController : public Controller {
public:
    SelectionController(Workspace& workspace, MainWindow& window);

private:
    std::optional<SelectionFacts> selectionNow() const;
    void refresh();
    void measure();
    void showFacts();
    void askForCalibration();

    SelectionPanel* panel_;
    QLabel* summary_;
    QTimer due_;
    std::shared_ptr<const UnitAudio> audio_;
    Id recording_ = 0;
    std::optional<SelectionFacts> facts_;
};

} // namespace refrain
