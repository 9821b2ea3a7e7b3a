#pragma once

#include "app/gui/shell/Controller.h"
#include "core/pipeline/labels/LabelExport.h"

namespace refrain {

/// Imports label files, after a preview, and exports label sets.
class ExchangeController : public Controller {
public:
    ExchangeController(Workspace& workspace, MainWindow& window);

    void importLabels(const QStringList& paths);

private:
    void exportLabels();
    void exportToFolder(const LabelExport& request, const QString& folder);
    void write(const std::vector<PlannedFile>& files, const QString& place);

    int exports_ = 0;
};

} // namespace refrain
