#pragma once

#include "app/gui/units/UnitsController.h"

namespace refrain {

/// Saves and copies the gallery and the map of the Units panel.
class UnitsExport : public Controller {
public:
    UnitsExport(Workspace& workspace, MainWindow& window, UnitsController& units);

private:
    /// Saves the gallery, or copies it to the clipboard if `path` is empty.
    void exportGallery(const QString& path);
    void exportMap(const QString& path);
    void write(const QString& path, const std::function<void()>& step);

    UnitsController& units_;
};

} // namespace refrain
