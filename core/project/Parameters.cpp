#include "core/project/Parameters.h"

#include "core/text/Text.h"

#include <QJsonDocument>

#include <cmath>

namespace refrain {
namespace {

template <class Item>
const Item& findNamed(const std::vector<Item>& items, const QString& name, const QString& unknown)
{
    for (const Item& item : items)
        if (item.name.compare(name, Qt::CaseInsensitive) == 0)
            return item;
    QStringList names;
    for (const Item& item : items)
        names << item.name;
    fail(Tr::tr("%1 Choose from: %2.").arg(unknown, names.join(", ")));
}

const Parameter& parameterNamed(const QString& name)
{
    return findNamed(parameterTable(), name, Tr::tr("There is no setting “%1”.").arg(name));
}

const Preset& presetNamed(const QString& name)
{
    return findNamed(presets(), name, Tr::tr("There is no preset “%1”.").arg(name));
}

QVariant checkedValue(const Parameter& parameter, const QVariant& value)
{
    const QString text = value.toString().trimmed();
    if (parameter.kind == Parameter::Choice)
        return findNamed(parameter.options, text, Tr::tr("%1 cannot be “%2”.").arg(parameter.name, text)).name;
    if (parameter.canBeAutomatic && text.compare("auto", Qt::CaseInsensitive) == 0)
        return "auto";
    QLocale plain = QLocale::c();
    plain.setNumberOptions(QLocale::RejectGroupSeparator); // "1,500" could mean two things.
    bool isNumber = false;
    const double number = plain.toDouble(text, &isNumber);
    const bool whole = parameter.kind == Parameter::Integer;
    if (!isNumber || !(number >= parameter.least && number <= parameter.most) ||
        (whole && number != std::floor(number)))
        fail((whole ? Tr::tr("%1 must be a whole number from %2 to %3, not “%4”.")
                    : Tr::tr("%1 must be a number from %2 to %3, with a point for decimals, not “%4”."))
                 .arg(parameter.label.section(" (", 0, 0) + " (" + parameter.name + ')',
                      QString::number(parameter.least, 'g', 10), QString::number(parameter.most, 'g', 10), text));
    return whole ? QVariant(static_cast<qlonglong>(number)) : QVariant(number);
}

} // namespace

Parameters::Parameters() : preset_(presets().front().name) {}

Parameters::Parameters(const QString& presetName) : preset_(presetNamed(presetName).name) {}

QVariant Parameters::value(const QString& name) const
{
    return changes_.value(name, presetNamed(preset_).values.value(name, parameterNamed(name).standard));
}

void Parameters::set(const QString& name, const QVariant& value)
{
    const Parameter& parameter = parameterNamed(name.trimmed());
    const QVariant checked = checkedValue(parameter, value);
    changes_.remove(parameter.name);
    if (checked != this->value(parameter.name))
        changes_[parameter.name] = checked;
}

void Parameters::copyChanges(const Parameters& other, Stage first, Stage last)
{
    for (const Parameter& parameter : parameterTable())
        if (parameter.stage >= first && parameter.stage <= last && other.isChanged(parameter.name))
            set(parameter.name, other.value(parameter.name));
}

void Parameters::validate() const
{
    const auto requireOrder = [this](const QString& lower, const QString& higher, bool mayEqual) {
        if (isAutomatic(lower) || isAutomatic(higher) || number(lower) < number(higher) ||
            (mayEqual && number(lower) == number(higher)))
            return;
        fail((mayEqual ? Tr::tr("%1 (%2 = %3) cannot be more than %4 (%5 = %6).")
                       : Tr::tr("%1 (%2 = %3) must be less than %4 (%5 = %6)."))
                 .arg(parameterNamed(lower).label, lower, text(lower), parameterNamed(higher).label.toLower(), higher,
                      text(higher)));
    };
    requireOrder("min_hz", "max_hz", false);
    requireOrder("hop_s", "window_s", true);
}

QByteArray Parameters::key(Stage stage) const
{
    QString key;
    for (const Parameter& parameter : parameterTable())
        if (parameter.stage <= stage)
            key += parameter.name + '=' + text(parameter.name) + '\n';
    return key.toUtf8();
}

QJsonObject Parameters::toJson() const
{
    QJsonObject json{{"preset", preset_}};
    for (const Parameter& parameter : parameterTable())
        json[parameter.name] = QJsonValue::fromVariant(value(parameter.name));
    return json;
}

Parameters Parameters::fromJson(const QJsonObject& json)
{
    Parameters parameters = json.isEmpty() ? Parameters() : Parameters(json["preset"].toString());
    for (const QString& name : json.keys())
        if (name != "preset")
            parameters.set(name, json[name].toVariant());
    return parameters;
}

std::string Parameters::toJsonText() const
{
    return QJsonDocument(toJson()).toJson(QJsonDocument::Compact).toStdString();
}

Parameters Parameters::fromJsonText(const std::string& json)
{
    return fromJson(QJsonDocument::fromJson(QByteArray::fromStdString(json)).object());
}

} // namespace refrain
