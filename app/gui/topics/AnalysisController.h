#pragma once

#include "app/gui/shell/Controller.h"

namespace refrain {

/// The preset, the settings form, Analyse, and the export of its tables.
class AnalysisController : public Controller {
public:
    AnalysisController(Workspace& workspace, MainWindow& window);

    static constexpr auto jobKey = "analyse";

private:
    void addPresetBox();
    void addSettingsForm();

    void analyse();
    void exportTables();
};

} // namespace refrain
