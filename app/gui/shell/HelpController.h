#pragma once

#include "app/gui/shell/Controller.h"

namespace refrain {

/// Fills the Help menu, which also has the choice of language.
class HelpController : public Controller {
public:
    HelpController(Workspace& workspace, MainWindow& window);

private:
    void showShortcuts();
    void addLanguageMenu();
};

} // namespace refrain
