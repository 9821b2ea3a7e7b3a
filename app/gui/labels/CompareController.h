#pragma once

#include "app/gui/shell/Controller.h"

namespace refrain {

class ComparePanel;
class Placeholder;

/// Keeps the Compare panel current while it is in view, and goes to the units of a cell.
class CompareController : public Controller {
public:
    /// `settle` is the command that starts a consensus.
    CompareController(Workspace& workspace, MainWindow& window, QAction* settle);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void compare();
    void askForMerges();
    void listUnits(const std::vector<LabelRef>& units);
    void goToUnit(int index);

    ComparePanel* panel_;
    Placeholder* page_;
    bool stale_ = true;
    std::vector<std::pair<LabelRef, TimeRange>> listed_;
};

} // namespace refrain
