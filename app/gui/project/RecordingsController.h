#pragma once

#include "app/gui/shell/Controller.h"

class QComboBox;

namespace refrain {

class RecordingFields;
class RecordingTable;

/// Lists the recordings, and edits their singer, site, date and population.
class RecordingsController : public Controller {
public:
    RecordingsController(Workspace& workspace, MainWindow& window);

private:
    void addChooser();
    void showCurrent();
    void showFields();
    void removeSelected();
    void askReading();
    void setField(const QSet<Id>& recordings, const QString& field, const QString& text);

    RecordingTable* list_;
    QComboBox* chooser_;
    RecordingFields* fields_;
};

} // namespace refrain
