#pragma once

#include "app/gui/shell/Controller.h"
#include "core/pipeline/detect/TeachDetector.h"

namespace refrain {

class DetectPanel;

/// Teaches a detector with the selected labels, shows its candidates, and teaches it again with the verdicts.
class DetectController : public Controller {
public:
    DetectController(Workspace& workspace, MainWindow& window);

private:
    struct Learned {
        std::vector<Recording> recordings;
        TaughtDetector taught;
        std::vector<WeighedSound> toJudge;
        std::vector<WeighedSound> detections; ///< The best few thousand, best first.
        Index detectionCount = 0;
    };

    QAction* makeAction(const QString& name, const QString& text, const std::function<void()>& triggered);
    void find();
    void learn();
    const std::vector<WeighedSound>& shown() const;
    /// Returns the example or verdict that covers a sound, or null.
    const CallExample* verdictOn(const WeighedSound& sound) const;
    void showCandidates();
    void judge(bool isRejected);
    void saveDetections();
    void saveDetector();

    DetectPanel* panel_;
    QList<QAction*> needDetector_;
    std::vector<CallExample> examples_;
    std::shared_ptr<const Learned> learned_;
};

} // namespace refrain
