#pragma once

#include "app/gui/shell/Controller.h"
#include "core/scene/timeline/MotifScene.h"

namespace refrain {

class MotifsPanel;

/// The list and gallery of the Motifs panel. It plays what is clicked, and makes labels.
class MotifGallery : public Controller {
public:
    MotifGallery(Workspace& workspace, MainWindow& window, MotifsPanel& panel);

    void setMotifs(std::vector<SoundGroup> motifs);
    /// Shows the first motif.
    void chooseMotifs();
    void showPair(Id recording, TimeRange first, TimeRange second);

private:
    void showGroups(const QString& chosenName);
    /// Returns the chosen group, or null if the list is empty.
    const SoundGroup* chosen() const;
    void showGallery();
    void hear(Index sound);
    void accept();

    MotifsPanel& panel_;
    std::optional<SoundGroup> pair_;
    std::vector<SoundGroup> motifs_;
    std::vector<SoundGroup> listed_;
};

} // namespace refrain
