#pragma once

#include <QHash>
#include <QString>

#include <vector>

namespace refrain {

struct Analysis;
struct ProjectState;

/// An index into the palette of colours, or of greys for the background.
struct Swatch {
    int index = 0;
    bool grey = false;
    int printedGrey = -1; ///< From 0 to 255, in place of its colour, in a figure without colours.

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
    /// Without an `analysis`, there are no topics.
    Swatches(const ProjectState& project, const Analysis* analysis);

    Swatch ofName(const QString& name) const { return names_.value(name, {0, true}); }
    Swatch ofTopic(int topic) const { return topics_[topic]; }
    /// Returns the key to the topics: those of song first, and then the background.
    std::vector<LegendEntry> topicLegend() const;
    /// Returns the colour for what has no name or topic, such as a curve.
    Swatch plain() const { return plain_; }
    /// Returns the swatches for a figure without colours.
    Swatches inGreys() const;

private:
    Swatch plain_;
    std::vector<Swatch> topics_;
    QHash<QString, Swatch> names_;
};

} // namespace refrain
