#pragma once

#include "core/project/ProjectState.h"

#include <QWidget>

class QLineEdit;

namespace refrain {

/// Singer, site, date and population of the selected recordings.
class RecordingFields : public QWidget {
    Q_OBJECT

public:
    explicit RecordingFields(QWidget* parent = nullptr);
    /// What the others hold is offered as the user types.
    void setRecordings(const std::vector<Recording>& all, const QSet<Id>& selected);

Q_SIGNALS:
    /// Empty text removes the field.
    void changeRequested(const QSet<refrain::Id>& recordings, const QString& field, const QString& text);

private:
    void commit(const QString& field);

    QMap<QString, QLineEdit*> edits_;
    QSet<Id> selected_;
};

} // namespace refrain
