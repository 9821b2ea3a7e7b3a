#pragma once

#include "core/learn/Classifier.h"
#include "core/project/Parameters.h"
#include "core/triplets/NetworkSettings.h"

namespace refrain {

/// The settings of a species model, from which the form and --set come. Those marked `advanced` are the network's.
const SettingsTable& speciesSettingsTable();

class SpeciesSettings : public Settings {
public:
    SpeciesSettings() : Settings(speciesSettingsTable()) {}
    explicit SpeciesSettings(const QJsonObject& json) : SpeciesSettings() { load(json); }

    int integer(const QString& name) const { return value(name).toInt(); }
    bool is(const QString& name, const char* text) const { return value(name).toString() == QLatin1String(text); }

    std::uint64_t seed() const { return integer("seed"); }
    bool usesNetwork() const { return is("embedding", "network"); }
    ClassifierKind classifier() const;
    NetworkSettings network() const;
};

} // namespace refrain
