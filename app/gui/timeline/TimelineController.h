#pragma once

#include "app/gui/shell/Controller.h"
#include "core/scene/data/ViewSettings.h"

#include <QTimer>

namespace refrain {

class ViewPanel;

/// Gives the timeline its scene, either the results or the preprocessing stages, as the View panel asks.
class TimelineController : public Controller {
public:
    TimelineController(Workspace& workspace, MainWindow& window);

private:
    void addViewControls();
    void changeView(const ViewSettings& view);
    void storeView();
    /// Heights from 0 to 1 are the band on show.
    void changeBand(double fromHeight, double toHeight);
    void showScene();
    void showResults();
    /// Zooms in on a recording that has just been entered, keeping any selected stretch in view.
    void showOpeningRange(const Parameters& fitted);
    void showPreprocessing();
    void showStages();
    void showInPanel(const SceneSource& source, const Parameters& fitted);

    QAction* preprocessing_;
    ViewPanel* panel_;
    ViewSettings view_; ///< Ahead of the project's while a slider or the wheel is moving.
    QTimer storeSoon_;
    bool awaitsOpeningRange_ = false;
    QHash<QByteArray, Parameters> fittedSettings_; ///< By recording and settings, before any analysis.
    QByteArray stagesKey_; ///< What the preprocessing stages on show, or being computed, were made from.
    std::optional<Scene> stages_;
};

} // namespace refrain
