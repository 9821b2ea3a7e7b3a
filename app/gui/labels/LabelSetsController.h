#pragma once

#include "app/gui/labels/LabelController.h"

namespace refrain {

/// The list of label sets, labelling blind, and the table of labels.
class LabelSetsController : public Controller {
public:
    LabelSetsController(Workspace& workspace, MainWindow& window, LabelController& labels);

private:
    void addSetsPanel();
    void addBlindLabelling(LabelController& labels);
    void addTable(LabelController& labels);
    void newSet(bool blind);
};

} // namespace refrain
