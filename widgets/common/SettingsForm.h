#pragma once

#include "core/project/Parameters.h"

#include <QScrollArea>

class QComboBox;
class QLabel;

namespace refrain {

/// A field for each entry of the settings table, by stage, with the rarely needed ones folded away.
class SettingsForm : public QScrollArea {
    Q_OBJECT

public:
    explicit SettingsForm(QWidget* parent = nullptr);

    /// `used` gives what the last analysis chose for the automatic settings.
    void setParameters(const Parameters& parameters, const std::optional<Parameters>& used);
    /// Says that the results on show were made with other settings.
    void setOutdated(bool outdated);
    QSize sizeHint() const override { return {250, 300}; }

Q_SIGNALS:
    /// With the value as typed; it has not been checked.
    void changeRequested(const QString& name, const QVariant& value);
    void resetRequested();

private:
    struct Field {
        const Setting* parameter;
        QLabel* label;
        QWidget* editor;
    };
    QWidget* makeEditor(const Setting& parameter);
    void showAdvanced(bool shown);

    std::vector<Field> fields_;
    QWidget* reset_;
    QLabel* outdated_;
};

} // namespace refrain
