#pragma once

#include "app/gui/Controller.h"

namespace refrain {

class Placeholder;
class TopicsPanel;

/// Fills the Topics panel, draws the training curve as it grows, and goes to examples of a topic.
class TopicsController : public Controller {
public:
    TopicsController(Workspace& workspace, MainWindow& window);

private:
    void showAnalysis();
    void showMixtures();
    void showNextExample(int topic);

    TopicsPanel* panel_;
    Placeholder* page_;
    std::vector<PerplexityPoint> liveCurve_;
    int exampleTopic_ = -1;
    std::size_t examplesShown_ = 0;
};

} // namespace refrain
