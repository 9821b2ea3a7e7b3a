#pragma once

#include "app/gui/units/UnitsController.h"

#include <QTimer>

namespace refrain {

/// The commands on the trained model: coarser or finer types, and naming from examples.
class TypesController : public Controller {
public:
    TypesController(Workspace& workspace, MainWindow& window, UnitsController& units);

private:
    void addTypeSlider();
    void showModel();
    /// Sorts the units into this many types, or with 0 into the automatic number.
    void setTypeCount(int count);
    void chooseExamples();
    void nameTheRest(Id exampleSet);

    UnitsController& units_;
    QAction* automatic_ = nullptr;
    bool dragChangedTypes_ = false;
    std::optional<int> wantedTypes_; ///< A number of types that waits for a save to end.
    QTimer retry_;
};

} // namespace refrain
