#pragma once

#include "core/project/Parameters.h"

#include <QScrollArea>

class QLabel;

namespace refrain {

/// A form for any table of settings. It has a field for each row, by group, with the advanced ones folded away.
/// Each field's object name is the name of its setting.
class SettingsForm : public QScrollArea {
    Q_OBJECT

public:
    /// `table` must outlive the form.
    explicit SettingsForm(const SettingsTable& table, QWidget* parent = nullptr);

    /// Shows values of the form's table. `used` gives what the last run chose for the automatic settings.
    void setParameters(const Settings& settings, const std::optional<Settings>& used = {});
    /// Says that the results on show were made with other settings.
    void setOutdated(bool outdated);
    /// Emits changeRequested() for text that has been typed but not yet entered.
    void commitTyping();
    QSize sizeHint() const override { return {290, 300}; }

Q_SIGNALS:
    /// The user has entered a value. It has not been checked.
    void changeRequested(const QString& name, const QVariant& value);
    void resetRequested();

private:
    struct Field {
        const Setting* setting;
        QLabel* label;
        QWidget* editor;
    };
    QWidget* makeEditor(const Setting& setting);
    void showAdvanced(bool shown);

    std::vector<Field> fields_;
    QMap<int, QLabel*> headings_; ///< The heading of each group, if the table names its groups.
    QWidget* reset_;
    QLabel* outdated_;
};

} // namespace refrain
