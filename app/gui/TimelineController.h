#pragma once

#include "app/gui/Controller.h"

namespace refrain {

/// Gives the timeline its scene, either the results or the preprocessing stages, and its keyboard commands.
class TimelineController : public Controller {
public:
    TimelineController(Workspace& workspace, MainWindow& window);

private:
    void addMovementCommands();
    void showScene();
    void showResults();
    void showPreprocessing();

    QAction* preprocessing_;
    QHash<QByteArray, Parameters> fittedSettings_; ///< By recording and settings, before any analysis.
    QByteArray stagesKey_; ///< What the preprocessing stages on show, or being computed, were made from.
};

} // namespace refrain
