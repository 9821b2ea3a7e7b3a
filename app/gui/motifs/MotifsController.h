#pragma once

#include "app/gui/shell/Controller.h"
#include "core/scene/timeline/MotifScene.h"

namespace refrain {

class MotifGallery;
class MotifsPanel;
class NeighbourOverlay;
class Thumbnails;

/// Computes the current recording's matrix profile, and shows it as a lane, a list of motifs and a matrix.
class MotifsController : public Controller {
public:
    MotifsController(Workspace& workspace, MainWindow& window);

private:
    struct Found {
        std::shared_ptr<const RecordingProfile> profile;
        std::shared_ptr<const SimilarityPicture> similarity;
    };

    void addExports();
    void followWorkspace();
    /// Plans the profile and then computes it. With a pool of 0 the features choose one, and the user is asked before
    /// slow work.
    void plan(Index pool);
    void askBeforeSlowWork(const Recording& recording, const ProfilePlan& plan, const ProfileCost& cost);
    void compute(const Recording& recording, const ProfilePlan& plan);
    /// Returns the current recording's results, which are null if it has none.
    Found current() const;
    void showCurrent();
    void showNeighbour(double timeS);
    void showBoth(double firstS, double secondS);
    void exportMelBesideCens();

    Thumbnails* thumbnails_;
    MotifsPanel* panel_;
    MotifGallery* gallery_;
    NeighbourOverlay* overlay_;
    QAction* exportSimilarity_ = nullptr;
    /// The results of each recording. A profile is quick to make again, so the project keeps only its settings.
    std::map<Id, Found> found_;
};

} // namespace refrain
