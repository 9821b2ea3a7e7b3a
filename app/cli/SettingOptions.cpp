#include "app/cli/SettingOptions.h"

#include "core/base/Error.h"
#include "core/text/Text.h"

namespace refrain::cli {

std::vector<Option> SettingOptions::appendedTo(std::vector<Option> options) const
{
    for (const Setting& setting : table_.rows) {
        const Option::Kind kind = setting.kind == Setting::Number                 ? Option::Number
                                  : setting.kind == Setting::Integer              ? Option::Integer
                                  : setting.kind == Setting::Flag && !overStored_ ? Option::Flag
                                                                                  : Option::Text;
        Option& option = options.emplace_back(Option{optionName(setting), setting.help, kind});
        if (setting.kind == Setting::Flag && overStored_)
            option.choices = {"yes", "no"};
        if (kind != Option::Flag && !overStored_ && setting.defaultValue != "auto")
            option.help += ' ' + Tr::tr("The default is %1.").arg(setting.defaultValue.toString());
        for (const Setting::Option& choice : setting.options)
            option.choices << choice.name;
    }
    return options;
}

Settings SettingOptions::appliedTo(Settings settings, const Arguments& arguments) const
{
    for (const Setting& setting : table_.rows) {
        try {
            if (const QString name = optionName(setting); arguments.has(name))
                settings.set(setting.name,
                             setting.kind == Setting::Flag && !overStored_ ? QVariant(true) : arguments.text(name));
        } catch (const Error& error) {
            throw UsageError{optionName(setting) + ": " + error.what()};
        }
    }
    return settings;
}

QString SettingOptions::optionName(const Setting& setting) const
{
    return renamed_.value(setting.name, "--" + QString(setting.name).replace('_', '-'));
}

} // namespace refrain::cli
