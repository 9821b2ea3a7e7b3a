#pragma once

#include "core/learn/Classifier.h"
#include "core/project/Parameters.h"
#include "core/triplets/NetworkSettings.h"

namespace refrain {

/// The settings of a species model, from which the form and --set come. Those marked `advanced` are the network's.
const std::vector<Parameter>& speciesParameterTable();

/// An unknown name or an impossible value is an Error that says why.
class SpeciesSettings {
public:
    SpeciesSettings() = default;
    explicit SpeciesSettings(const QJsonObject& json);

    QVariant value(const QString& name) const;
    int integer(const QString& name) const { return value(name).toInt(); }
    bool is(const QString& name, const char* text) const { return value(name).toString() == QLatin1String(text); }
    void set(const QString& name, const QVariant& value);

    std::uint64_t seed() const { return integer("seed"); }
    bool usesNetwork() const { return is("embedding", "network"); }
    ClassifierKind classifier() const;
    NetworkSettings network() const;
    /// Holds every value.
    QJsonObject toJson() const;

private:
    QVariantMap changes_;
};

} // namespace refrain
