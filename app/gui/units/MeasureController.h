#pragma once

#include "app/gui/units/UnitsController.h"
#include "core/measure/Contour.h"

#include <QTimer>

namespace refrain {

class ContourOverlay;

/// Exports the measurements of the label set that the Units panel shows, and draws its pitch contours.
class MeasureController : public Controller {
public:
    MeasureController(Workspace& workspace, MainWindow& window, UnitsController& units);

private:
    void exportMeasurements();
    void showContours();

    UnitsController& units_;
    ContourOverlay* overlay_;
    QAction* contoursWanted_;
    QTimer due_;
    using Box = std::tuple<Id, double, double, std::optional<double>, std::optional<double>>;
    std::map<Box, Contour> contours_;
    std::shared_ptr<const UnitAudio> trackedAudio_; ///< What they were made from.
};

} // namespace refrain
