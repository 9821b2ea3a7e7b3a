#pragma once

#include "app/gui/labels/LabelController.h"
#include "core/pipeline/labels/Consensus.h"

namespace refrain {

/// Leads through the disagreements of two label sets, into a consensus.
class ConsensusController : public Controller {
public:
    ConsensusController(Workspace& workspace, MainWindow& window, LabelController& labels);

private:
    bool isOn() const { return labels_.guide() == bar_; }
    void start();
    void resume();
    void followProject();
    void show();

    LabelController& labels_;
    GuideBar* bar_;
    QList<QAction*> verdicts_;
    Disagreements disagreements_;
    std::vector<const Disagreement*> open_;
    std::vector<Id> openIds_; ///< To compare with after the next edit, which open_ may not outlive.
    std::size_t position_ = 0;
};

} // namespace refrain
