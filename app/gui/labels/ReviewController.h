#pragma once

#include "app/gui/labels/LabelController.h"

namespace refrain {

class ReviewPanel;

/// Leads through a model's proposals, the least certain first, and retrains the model from the corrections.
class ReviewController : public Controller {
public:
    ReviewController(Workspace& workspace, MainWindow& window, LabelController& labels);

    /// Starts a review of this set's proposals.
    void start(Id set);

private:
    bool isOn() const { return labels_.guide() == bar_; }
    void addPage(QAction* start);
    void startOnUnits();
    void restart();
    /// Goes to the nearest proposal in that direction that awaits review, wrapping round at the ends.
    void step(int direction);
    void show(std::size_t position);
    void followEdit();
    void describe();
    void retrain();

    LabelController& labels_;
    GuideBar* bar_;
    ReviewPanel* panel_ = nullptr;
    QAction* playEach_ = nullptr;
    Id set_ = 0;
    std::vector<LabelRef> queue_;
    std::size_t position_ = 0;
    std::vector<std::size_t> answered_; ///< Positions, so that Undo can go back to them.
};

} // namespace refrain
