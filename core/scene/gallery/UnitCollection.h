#pragma once

#include "core/base/Task.h"
#include "core/project/ProjectState.h"
#include "core/scene/gallery/Thumbnail.h"

namespace refrain {

struct CollectedUnit {
    LabelRef ref;
    const ProjectLabel* label = nullptr;
    int group = 0;

    TimeRange stretch() const { return {label->onsetS, label->offsetS}; }
};

struct UnitGroup {
    QString name;
    Swatch swatch;
    std::vector<Index> members; ///< Places among the collection's units.
    Index approved = 0;         ///< How many of them are the person's corrections.

    QString title() const;
};

/// The units of one label set over all the recordings, in groups.
struct UnitCollection {
    enum Grouping { ByName, ByTopic };
    enum Order { InTime, LeastCertainFirst, TypicalFirst, ShortestFirst };

    UnitCollection() = default;
    /// `analysis` may be null, and the grouping is then by name.
    UnitCollection(ProjectState state, const Analysis* analysis, const Swatches& swatches, Id labelSet, Grouping by);

    ProjectState project; ///< Keeps the labels alive.
    Id set = 0;
    std::vector<CollectedUnit> units; ///< By recording, then by onset.
    std::vector<UnitGroup> groups;    ///< The largest first.
    Grouping grouping = ByName;
    double tileSpanS = 0;

    std::vector<Index> all() const;
    /// The places of those labels that are here, in rising order.
    std::vector<Index> placesOf(std::vector<LabelRef> labels) const;
    std::vector<LabelRef> refsOf(std::span<const Index> places) const;
    /// A unit is typical if its row of `points` is near the mean of its group. Where `points` is empty, its length
    /// stands in.
    std::vector<Index> ordered(std::vector<Index> places, Order order, const Matrix& points) const;
    /// Its figure is its length, or in the order of certainty that.
    Tile tile(Index place, Order order = InTime) const;
    /// A row per unit: file, start, end, label, confidence, any topic, and then these columns.
    QByteArray toCsv(std::span<const Index> places, const QStringList& headings = {},
                     const std::function<QStringList(Index)>& cells = {}) const;
};

/// Every unit with the columns of UnitMeasures.
QByteArray measurementsCsv(const UnitCollection& collection, const UnitAudio& audio, const Task& task);

} // namespace refrain
