#pragma once

#include "app/gui/shell/Controller.h"

namespace refrain {

/// Runs the searches of the Model choice panel, and adopts the settings that the user picks from them.
class ChoiceController : public Controller {
public:
    ChoiceController(Workspace& workspace, MainWindow& window);

private:
    void adopt(const QString& description, const std::function<void(Parameters&)>& change);

    QByteArray inertiaBasis_;
    QByteArray gridBasis_;
};

} // namespace refrain
