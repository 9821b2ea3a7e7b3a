#pragma once

#include "core/project/ProjectState.h"

#include <QWidget>

class QLineEdit;

namespace refrain {

/// A form for the singer, site, date and population of the selected recordings.
class RecordingFields : public QWidget {
    Q_OBJECT

public:
    explicit RecordingFields(QWidget* parent = nullptr);
    /// Shows the values of the selected recordings. Those of all recordings are offered as completions.
    void setRecordings(const std::vector<Recording>& all, const QSet<Id>& selected);

Q_SIGNALS:
    /// The user has entered a value. Empty text removes the field.
    void changeRequested(const QSet<refrain::Id>& recordings, const QString& field, const QString& text);

private:
    void commit(const QString& field);

    QMap<QString, QLineEdit*> edits_;
    QSet<Id> selected_;
};

} // namespace refrain
