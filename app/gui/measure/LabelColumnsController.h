#pragma once

#include "app/gui/shell/Controller.h"
#include "core/pipeline/units/MeasuredLabels.h"

namespace refrain {

class LabelsPanel;

/// Gives the table of labels its extra columns and its measurements. It measures only while one of those is on show.
class LabelColumnsController : public Controller {
public:
    LabelColumnsController(Workspace& workspace, MainWindow& window, LabelsPanel& panel);

private:
    /// Returns the extra columns that can be shown: those of the sets, those that the user has added, and two usual
    /// ones.
    QStringList offeredExtras() const;
    /// `key` is the name of a measurement, or the heading of an extra column after a plus sign.
    bool isShown(const QString& key) const;
    void setShown(const QString& key, bool shown);
    void fillMenu();
    void askForColumn();
    void showColumns();
    void measure();

    LabelsPanel& panel_;
    std::shared_ptr<const UnitAudio> audio_;
    std::shared_ptr<const MeasuredLabels> measured_ = std::make_shared<const MeasuredLabels>();
    /// The labels, set and recording that were last sent to be measured.
    std::tuple<decltype(ProjectState::labelLists), Id, Id> requested_;
};

} // namespace refrain
