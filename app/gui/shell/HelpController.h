#pragma once

#include "app/gui/shell/Controller.h"

namespace refrain {

/// The Help menu, and the choice of language.
class HelpController : public Controller {
public:
    HelpController(Workspace& workspace, MainWindow& window);

private:
    void showShortcuts();
    void addLanguageMenu();
};

} // namespace refrain
