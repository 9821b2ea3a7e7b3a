#pragma once

#include <QHash>
#include <QString>

#include <vector>

namespace refrain {

struct Analysis;
struct ProjectState;

/// A place in the palette. Background takes greys.
struct Swatch {
    int index = 0;
    bool grey = false;

    bool operator==(const Swatch&) const = default;
};

struct LegendEntry {
    QString name;
    Swatch swatch;
    int column = 0;
};

/// Gives each topic and each label name one colour, everywhere.
class Swatches {
public:
    Swatches() = default;
    /// `analysis` may be null.
    Swatches(const ProjectState& project, const Analysis* analysis);

    Swatch ofName(const QString& name) const { return names_.value(name, {0, true}); }
    Swatch ofTopic(int topic) const { return topics_[topic]; }
    /// Song first, then background.
    std::vector<LegendEntry> topicLegend() const;

private:
    std::vector<Swatch> topics_;
    QHash<QString, Swatch> names_;
};

QString topicTitle(int topic, bool isBackground);

} // namespace refrain
