#include "core/settings/Settings.h"

#include "core/text/Text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace refrain {
namespace {

/// Finds an item in any letter case. If there is none, the Error is `unknown()` and a list of the names.
template <class Item, class Message>
const Item& findNamed(const std::vector<Item>& items, const QString& name, Message unknown)
{
    if (const auto exact = std::ranges::find(items, name, &Item::name); exact != items.end())
        return *exact;
    QStringList names;
    for (const Item& item : items) {
        if (item.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return item;
        names << item.name;
    }
    fail(Tr::tr("%1 Choose from: %2.").arg(unknown(), names.join(", ")));
}

} // namespace

QVariant Setting::checked(const QVariant& value) const
{
    const QString text = value.toString().trimmed();
    const auto impossible = [&] { return Tr::tr("%1 cannot be “%2”.").arg(name, text); };
    if (kind == Text)
        return text;
    if (kind == Choice)
        return findNamed(options, text, impossible).name;
    if (kind == Flag)
        return value.typeId() == QMetaType::Bool
                   ? value
                   : findNamed(std::vector<Option>{{"yes"}, {"no"}}, text, impossible).name == "yes";
    if (canBeAutomatic && text.compare("auto", Qt::CaseInsensitive) == 0)
        return "auto";

    QLocale plain = QLocale::c();
    plain.setNumberOptions(QLocale::RejectGroupSeparator); // "1,500" could mean two things.
    bool isNumber = false;
    const double number = plain.toDouble(text, &isNumber);
    const bool whole = kind == Integer;
    if (!isNumber || !(number >= least && number <= most) || (whole && number != std::floor(number)))
        fail((whole ? Tr::tr("%1 must be a whole number from %2 to %3, not “%4”.")
                    : Tr::tr("%1 must be a number from %2 to %3, with a point for decimals, not “%4”."))
                 .arg(label.section(" (", 0, 0) + " (" + name + ')', QString::number(least, 'g', 10),
                      QString::number(most, 'g', 10), text));
    return whole ? QVariant(static_cast<qlonglong>(number)) : QVariant(number);
}

const Setting& SettingsTable::operator[](const QString& name) const
{
    return findNamed(rows, name, [&] { return Tr::tr("There is no setting “%1”.").arg(name); });
}

Settings::Settings(const SettingsTable& table, const QString& preset) : table_(&table)
{
    if (!preset.isEmpty())
        preset_ = &findNamed(table.presets, preset, [&] { return Tr::tr("There is no preset “%1”.").arg(preset); });
    else if (!table.presets.empty())
        preset_ = &table.presets.front();
}

QVariant Settings::value(const QString& name) const
{
    const Setting& setting = table()[name];
    return changes_.value(setting.name,
                          preset_ ? preset_->values.value(setting.name, setting.defaultValue) : setting.defaultValue);
}

void Settings::set(const QString& name, const QVariant& value)
{
    const Setting& setting = table()[name];
    const QVariant checked = setting.checked(value);
    changes_.remove(setting.name);
    if (checked != this->value(setting.name))
        changes_[setting.name] = checked;
}

int Settings::optionIndex(const QString& name) const
{
    const std::vector<Setting::Option>& options = table()[name].options;
    return static_cast<int>(std::ranges::find(options, text(name), &Setting::Option::name) - options.begin());
}

QJsonObject Settings::toJson() const
{
    QJsonObject json;
    if (preset_)
        json["preset"] = preset_->name;
    for (const Setting& setting : table().rows)
        json[setting.name] = QJsonValue::fromVariant(value(setting.name));
    return json;
}

void Settings::load(const QJsonObject& json)
{
    Settings loaded(table(), json["preset"].toString());
    for (const Setting& setting : table().rows)
        if (const QJsonValue stored = json[setting.name]; !stored.isNull() && !stored.isUndefined())
            loaded.set(setting.name, stored.toVariant());
    *this = std::move(loaded);
}

} // namespace refrain
