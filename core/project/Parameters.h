#pragma once
// One table of settings, from which the forms, --set, the presets, storage and the cache keys all come.

#include "core/base/Matrix.h"

#include <QJsonObject>
#include <QVariantMap>

namespace refrain {

/// In pipeline order: changing a setting redoes its stage and those after it.
enum class Stage { Features, Vocabulary, Topics, Units };
QString stageTitle(Stage stage);

struct Parameter {
    enum Kind { Number, Integer, Choice };
    struct Option {
        QString name;
        QString label;
    };

    QString name;
    Stage stage = Stage::Features;
    QString label;
    QString help;
    Kind kind = Number;
    QVariant defaultValue; ///< Where the preset gives no value.
    double least = 0;
    double most = 0;
    QString unit;
    std::vector<Option> options;
    bool advanced = false;
    bool canBeAutomatic = false; ///< Takes the value "auto", which the pipeline replaces from the audio.
};
const std::vector<Parameter>& parameterTable();

struct Preset {
    QString name;
    QString label;
    QString help;
    QVariantMap values;
};
/// The first is the default.
const std::vector<Preset>& presets();

/// A preset and the changes made to it. An unknown name or an impossible value is an Error that says why.
class Parameters {
public:
    Parameters();
    explicit Parameters(const QString& presetName);

    const QString& preset() const { return preset_; }
    QVariant value(const QString& name) const;
    double number(const QString& name) const { return value(name).toDouble(); }
    Index integer(const QString& name) const { return value(name).toLongLong(); }
    QString text(const QString& name) const { return value(name).toString(); }
    bool isAutomatic(const QString& name) const { return text(name) == QLatin1String("auto"); }
    bool isChanged(const QString& name) const { return changes_.contains(name); }

    /// Takes a number, or text as a user types it.
    void set(const QString& name, const QVariant& value);
    /// Takes over the changes that `other` made to the settings of these stages.
    void copyChanges(const Parameters& other, Stage first, Stage last);
    /// Refuses settings that are each possible but not together.
    void validate() const;

    /// The values that the result of `stage` depends on.
    QByteArray key(Stage stage) const;
    /// Holds every value, so that it means the same if a later release changes the preset.
    QJsonObject toJson() const;
    static Parameters fromJson(const QJsonObject& json);

    bool operator==(const Parameters&) const = default;

    template <class Serialiser>
    void serialise(Serialiser& a)
    {
        std::string json = toJsonText();
        a(json);
        if constexpr (Serialiser::reads)
            *this = fromJsonText(json);
    }

private:
    std::string toJsonText() const;
    static Parameters fromJsonText(const std::string& json);

    QString preset_;
    QVariantMap changes_;
};

} // namespace refrain
