#include "widgets/common/SettingFields.h"

#include "core/text/Text.h"
#include "widgets/style/Controls.h"

#include <QtWidgets>

namespace refrain {

QComboBox* SettingFields::addChoice(const QString& name, const char* objectName)
{
    auto* box = new QComboBox;
    for (const Setting::Option& option : settings_.table()[name].options)
        box->addItem(option.label, option.name);
    add(box, name, objectName);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, name] { take(name, box->currentData()); });
    return box;
}

QDoubleSpinBox* SettingFields::addNumber(const QString& name, const char* objectName, double step)
{
    const Setting& setting = settings_.table()[name];
    auto* box = new QDoubleSpinBox;
    box->setDecimals(3);
    box->setRange(setting.least, setting.most);
    box->setSingleStep(step);
    box->setSuffix(setting.unit.isEmpty() ? QString() : ' ' + setting.unit);
    box->setSpecialValueText(setting.canBeAutomatic ? Tr::tr("Automatic") : QString());
    box->setKeyboardTracking(false);
    add(box, name, objectName);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &setting](double value) {
        take(setting.name, setting.canBeAutomatic && value == setting.least ? QVariant("auto") : value);
    });
    return box;
}

void SettingFields::setSettings(const Settings& settings)
{
    settings_ = settings;
    for (const auto& [name, editor] : editors_.asKeyValueRange()) {
        const QSignalBlocker quiet(editor);
        if (auto* choice = qobject_cast<QComboBox*>(editor))
            choice->setCurrentIndex(choice->findData(settings_.value(name)));
        else if (auto* number = qobject_cast<QDoubleSpinBox*>(editor))
            number->setValue(settings_.isAutomatic(name) ? number->minimum() : settings_.value(name).toDouble());
    }
}

void SettingFields::add(QWidget* editor, const QString& name, const char* objectName)
{
    describe(editor, objectName, settings_.table()[name].label, settings_.table()[name].help);
    editors_[name] = editor;
    setSettings(settings_);
}

void SettingFields::take(const QString& name, const QVariant& value)
{
    settings_.set(name, value);
    Q_EMIT edited(name);
}

} // namespace refrain
