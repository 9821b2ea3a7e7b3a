#pragma once

#include "app/gui/shell/Controller.h"
#include "core/project/VoiceList.h"

namespace refrain {

class Placeholder;
class VoicesPanel;

/// The Voices page. Switching, adjusting or adding a voice changes the settings, and analyses again.
class VoicesController : public Controller {
public:
    VoicesController(Workspace& workspace, MainWindow& window);

private:
    void refresh();
    void addFromSelection();
    /// Lets `change` edit the list of voices, whose first becomes the main one.
    void changeVoices(const std::function<void(std::vector<ListedVoice>&)>& change);

    VoicesPanel* panel_;
    Placeholder* page_;
    std::shared_ptr<const Analysis> shown_;
};

} // namespace refrain
