#pragma once

#include "app/gui/shell/Controller.h"
#include "core/pipeline/archive/Activity.h"
#include "core/pipeline/results/Labeller.h"

namespace refrain {

class ActivityPanel;
struct Imported;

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
    /// Opens a recording at a spot. With `mayAsk`, it asks for the archive's folder if the recording's is gone.
    void openSpot(ActivityCell::Spot spot, bool mayAsk);
    void askWhereArchiveIs(const std::shared_ptr<const ArchiveResults>& asked, ActivityCell::Spot spot);
    void showSpot(ActivityCell::Spot spot, const Imported& imported, const Labels& labels);

    ActivityPanel* panel_ = nullptr;
    QAction* goOn_;
    std::optional<Run> unfinished_;
    std::shared_ptr<const ArchiveResults> results_;
    QString movedArchive_; ///< Where the user has said that its recordings are now.
};

} // namespace refrain
