#pragma once

#include "core/settings/Settings.h"

#include <QMap>
#include <QObject>

class QComboBox;
class QDoubleSpinBox;

namespace refrain {

/// Editors for some settings of a table, for a panel that lays them out itself. Their names, help, limits and choices
/// come from the table.
class SettingFields : public QObject {
    Q_OBJECT

public:
    SettingFields(const SettingsTable& table, QObject* parent) : QObject(parent), settings_(table) {}

    QComboBox* addChoice(const QString& name, const char* objectName);
    /// Adds a box for a number. If the setting can be automatic, its lowest value stands for that.
    QDoubleSpinBox* addNumber(const QString& name, const char* objectName, double step);

    const Settings& settings() const { return settings_; }
    /// Shows these values, without emitting edited().
    void setSettings(const Settings& settings);

Q_SIGNALS:
    void edited(const QString& name);

private:
    void add(QWidget* editor, const QString& name, const char* objectName);
    void take(const QString& name, const QVariant& value);

    Settings settings_;
    QMap<QString, QWidget*> editors_;
};

} // namespace refrain
