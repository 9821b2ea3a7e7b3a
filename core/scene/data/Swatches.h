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
    int shade = 0;        ///< Above 0, a lighter or darker shade of the colour, for a further topic of one type.

    bool operator==(const Swatch&) const = default;
};

struct LegendEntry {
    QString name;
    Swatch swatch;
    int column = 0;
};

/// Gives each topic and each label name one colour, everywhere. No two names share one, except that a type hands its
/// colour on to the name that it is given. A topic has the colour of the type that it mostly is.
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
    /// The palette is dealt out in blocks, in turn to models and to people, so that neither recolours the other.
    enum Namer { Model, People };
    Swatch unusedColour(Namer namer);
    void colour(const QStringList& names, Namer namer);
    void handOnColours(const ProjectState& project, const QStringList& corrected);
    void colourTopicsByType(const ProjectState& project, const Analysis& analysis);

    int dealt_[2] = {};
    Swatch plain_;
    std::vector<Swatch> topics_;
    QHash<QString, Swatch> names_;
};

} // namespace refrain
