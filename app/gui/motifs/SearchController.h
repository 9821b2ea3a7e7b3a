#pragma once

#include "app/gui/shell/Controller.h"
#include "core/scene/gallery/SoundGroup.h"

namespace refrain {

class SearchPanel;

/// Searches all recordings for sounds like the selected one, plays the matches, and makes labels of them.
class SearchController : public Controller {
public:
    SearchController(Workspace& workspace, MainWindow& window);

private:
    /// Returns the selected label, which may have a band and a name, or else the timeline's selection.
    std::optional<SearchExample> example() const;
    void search();
    void showMatches();
    void accept();

    SearchPanel* panel_;
    SoundGroup matches_; ///< The example, and then the matches, best first.
};

} // namespace refrain
