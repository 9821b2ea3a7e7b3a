#pragma once

#include "app/gui/shell/Controller.h"
#include "core/scene/timeline/MotifScene.h"

namespace refrain {

class MotifsPanel;

/// The list and gallery of the Motifs panel. It searches by example, plays what is clicked, and makes labels.
class MotifGallery : public Controller {
public:
    MotifGallery(Workspace& workspace, MainWindow& window, MotifsPanel& panel);

    void setMotifs(std::vector<SoundGroup> motifs);
    /// Shows the first motif, in place of the results of a search.
    void chooseMotifs();
    void showPair(Id recording, TimeRange first, TimeRange second);

private:
    /// Returns the selected label, which may have a band and a name, or else the timeline's selection.
    std::optional<SearchExample> example() const;
    void search();
    void showGroups(const QString& chosenName);
    /// Returns the chosen group, or null if the list is empty.
    const SoundGroup* chosen() const;
    void showGallery();
    void hear(Index sound);
    void accept();

    MotifsPanel& panel_;
    std::optional<SoundGroup> matches_;
    std::optional<SoundGroup> pair_;
    std::vector<SoundGroup> motifs_;
    std::vector<SoundGroup> listed_;
};

} // namespace refrain
