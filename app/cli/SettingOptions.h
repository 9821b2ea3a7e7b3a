#pragma once
// An option for each setting of a table, as --window-s is for window_s.

#include "app/cli/Command.h"
#include "core/settings/Settings.h"

namespace refrain::cli {

class SettingOptions {
public:
    /// `renamed` gives, by setting, the options whose names do not follow that rule.
    /// With `overStored`, the options change stored settings. They then have no default, and a flag takes yes or no.
    explicit SettingOptions(const SettingsTable& table, QMap<QString, QString> renamed = {}, bool overStored = false)
        : table_(table), renamed_(std::move(renamed)), overStored_(overStored)
    {
    }

    /// Returns `options` followed by those of the table.
    std::vector<Option> appendedTo(std::vector<Option> options) const;
    /// Returns `settings` with the values that the user gave. An impossible one is a UsageError.
    Settings appliedTo(Settings settings, const Arguments& arguments) const;

private:
    QString optionName(const Setting& setting) const;

    const SettingsTable& table_;
    QMap<QString, QString> renamed_;
    bool overStored_;
};

} // namespace refrain::cli
