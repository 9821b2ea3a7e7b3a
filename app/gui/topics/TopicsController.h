#pragma once

#include "app/gui/shell/Controller.h"

namespace refrain {

class Placeholder;
class TopicsPanel;

/// Fills the Topics panel, draws the training curve as it grows, and goes to examples of a topic.
class TopicsController : public Controller {
public:
    TopicsController(Workspace& workspace, MainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showAnalysis();
    void showMixtures();
    void showNextExample(int topic);

    TopicsPanel* panel_;
    Placeholder* page_;
    std::vector<PerplexityPoint> liveCurve_;
    int exampleTopic_ = -1;
    std::size_t examplesShown_ = 0;
    bool mixturesStale_ = false; ///< They read every label, so edits leave them until they are in view.
};

} // namespace refrain
