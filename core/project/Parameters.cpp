#include "core/project/Parameters.h"

#include "core/project/VoiceList.h"
#include "core/text/Text.h"

#include <QJsonDocument>

namespace refrain {

Parameters Parameters::fromJson(const QJsonObject& json)
{
    Parameters parameters;
    parameters.load(json);
    return parameters;
}

void Parameters::copyChanges(const Parameters& other, Stage::Number first, Stage::Number last)
{
    for (const Setting& setting : table().rows)
        if (setting.group >= first && setting.group <= last && other.isChanged(setting.name))
            set(setting.name, other.value(setting.name));
}

void Parameters::validate() const
{
    const auto requireOrder = [this](Key<double> lower, Key<double> higher, bool mayEqual) {
        const double low = (*this)[lower], high = (*this)[higher];
        if (isAutomatic(lower) || isAutomatic(higher) || low < high || (mayEqual && low == high))
            return;
        fail((mayEqual ? Tr::tr("%1 (%2 = %3) cannot be more than %4 (%5 = %6).")
                       : Tr::tr("%1 (%2 = %3) must be less than %4 (%5 = %6)."))
                 .arg(table()[lower].label, QString(lower), text(lower), table()[higher].label.toLower(),
                      QString(higher), text(higher)));
    };
    requireOrder(keys::minHz, keys::maxHz, false);
    requireOrder(keys::hopS, keys::windowS, true);
    readVoiceList((*this)[keys::otherVoices]);
}

QByteArray Parameters::cacheKey(Stage::Number stage) const
{
    QString key;
    for (const Setting& setting : table().rows)
        if (setting.group <= stage)
            key += setting.name + '=' + text(setting.name) + '\n';
    return key.toUtf8();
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
