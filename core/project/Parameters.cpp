#include "core/project/Parameters.h"

#include "core/project/ParameterValue.h"

#include <QJsonDocument>

namespace refrain {
namespace {

const Parameter& parameterNamed(const QString& name)
{
    // Before the message is made, which costs more than the search.
    if (const auto exact = std::ranges::find(parameterTable(), name, &Parameter::name); exact != parameterTable().end())
        return *exact;
    return findNamed(parameterTable(), name, Tr::tr("There is no setting “%1”.").arg(name));
}

const Preset& presetNamed(const QString& name)
{
    if (const auto exact = std::ranges::find(presets(), name, &Preset::name); exact != presets().end())
        return *exact;
    return findNamed(presets(), name, Tr::tr("There is no preset “%1”.").arg(name));
}

} // namespace

Parameters::Parameters() : preset_(presets().front().name) {}

Parameters::Parameters(const QString& presetName) : preset_(presetNamed(presetName).name) {}

QVariant Parameters::value(const QString& name) const
{
    return changes_.value(name, presetNamed(preset_).values.value(name, parameterNamed(name).defaultValue));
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
