#pragma once
// The one mechanism for settings. An area describes its settings in a SettingsTable, from which its form, its
// --set options, its limits and its stored JSON all come, and reads them through typed keys:
//     constexpr Key<double> gapS{"gap_s"};
//     const double pause = settings[gapS];

#include <QJsonObject>
#include <QStringList>
#include <QVariantMap>

#include <optional>
#include <vector>

namespace refrain {

/// The name of a setting, with the type of its value: bool, int, double, QString, an enum whose values are in the
/// order of the setting's options, or an optional number that is empty for "auto".
template <class Value>
struct Key {
    const char* name;
    int whenAutomatic = 0; ///< What an int reads as while the setting is "auto".

    operator QString() const { return QString::fromLatin1(name); }
};

/// The description of one setting.
struct Setting {
    enum Kind { Number, Integer, Choice, Flag, Text };
    struct Option {
        QString name;
        QString label;
    };

    QString name;
    int group = 0; ///< An index into SettingsTable::groups.
    QString label;
    QString help;
    Kind kind = Number;
    QVariant defaultValue; ///< Applies where the preset gives no value.
    double least = 0;
    double most = 0;
    QString unit;
    std::vector<Option> options;
    bool advanced = false;
    bool canBeAutomatic = false; ///< Whether it takes the value "auto".

    /// Converts a value, or text as a user types it, to this setting's type. An impossible one is an Error.
    QVariant checked(const QVariant& value) const;
};

/// A named choice of values, which take the place of the defaults.
struct Preset {
    QString name;
    QString label;
    QString help;
    QVariantMap values;
};

struct SettingsTable {
    std::vector<Setting> rows;
    QStringList groups;          ///< The headings of a form. It may be empty.
    std::vector<Preset> presets; ///< It may be empty. Otherwise the first is the default.

    /// Finds a setting, in any letter case. An unknown name is an Error that lists the known ones.
    const Setting& operator[](const QString& name) const;
};

/// A value for each setting of a table, kept as a preset and the changes made to it.
class Settings {
public:
    /// `table` must outlive every copy. An unknown preset is an Error, and an empty name means the default.
    explicit Settings(const SettingsTable& table, const QString& preset = {});

    const SettingsTable& table() const { return *table_; }
    QString preset() const { return preset_ ? preset_->name : QString(); }

    template <class Value>
    Value operator[](Key<Value> key) const
    {
        if constexpr (std::is_enum_v<Value>)
            return static_cast<Value>(optionIndex(key));
        else if constexpr (requires { Value().has_value(); })
            return isAutomatic(key) ? Value() : Value(value(key).template value<typename Value::value_type>());
        else if constexpr (std::is_same_v<Value, int>)
            return isAutomatic(key) ? key.whenAutomatic : value(key).toInt();
        else
            return value(key).template value<Value>();
    }
    template <class Enum>
    requires std::is_enum_v<Enum>
    void set(Key<Enum> key, Enum choice) { set(key, table()[key].options[static_cast<int>(choice)].name); }

    template <class Number>
    void set(Key<std::optional<Number>> key, std::optional<Number> number)
    {
        set(QString(key), number ? QVariant(*number) : QVariant("auto"));
    }

    // These take a name or a key.
    QVariant value(const QString& name) const;
    QString text(const QString& name) const { return value(name).toString(); }
    bool isAutomatic(const QString& name) const { return text(name) == QLatin1String("auto"); }
    bool isChanged(const QString& name) const { return changes_.contains(name); }
    /// Takes a value, or text as a user types it. An unknown name or an impossible value is an Error that says why.
    void set(const QString& name, const QVariant& value);

    /// Returns every value, so that the JSON means the same if a later release changes a default or a preset.
    QJsonObject toJson() const;
    /// Replaces the preset and all values. A setting that is missing or null takes its default.
    void load(const QJsonObject& json);

    bool operator==(const Settings&) const = default;

private:
    int optionIndex(const QString& name) const;

    const SettingsTable* table_;
    const Preset* preset_ = nullptr;
    QVariantMap changes_;
};

} // namespace refrain
