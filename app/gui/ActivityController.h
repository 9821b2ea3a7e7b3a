#pragma once

#include "app/gui/Controller.h"
#include "core/pipeline/archive/Labeller.h"
#include "core/scene/Activity.h"

namespace refrain {

class ActivityPanel;

/// Runs a model over an archive, and shows its results by date and hour.
class ActivityController : public Controller {
public:
    ActivityController(Workspace& workspace, MainWindow& window);

private:
    struct Run {
        std::function<Labeller()> makeLabeller; ///< Called in the worker.
        QStringList filesOrFolders;
        QString folder;
    };

    QMenu* addRunMenu();
    void askWhereToRun(Run run, const QStringList& tableNames);
    void start(const Run& run);
    void openResults(const QString& folder);
    void countActivity();
    void openSpot(ActivityCell::Spot spot);

    ActivityPanel* panel_ = nullptr;
    QAction* goOn_;
    std::optional<Run> unfinished_;
    std::shared_ptr<const ArchiveResults> results_;
};

} // namespace refrain
