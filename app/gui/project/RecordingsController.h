#pragma once

#include "app/gui/shell/Controller.h"

class QListWidget;

namespace refrain {

class RecordingFields;

/// Lists the recordings, and edits their singer, site, date and population.
class RecordingsController : public Controller {
public:
    RecordingsController(Workspace& workspace, MainWindow& window);

private:
    void fillList();
    void showCurrent();
    void showFields();
    QSet<Id> selected() const;
    void select(const QSet<Id>& recordings);
    void removeSelected();
    void askReading();
    void setField(const QSet<Id>& recordings, const QString& field, const QString& text);

    QListWidget* list_;
    RecordingFields* fields_;
    std::vector<Recording> listed_; ///< The recording of each row. Their fields may be out of date.
};

} // namespace refrain
