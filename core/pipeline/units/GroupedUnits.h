#pragma once

#include "core/base/Task.h"
#include "core/project/ProjectState.h"
#include "core/tables/Table.h"

namespace refrain {

struct Analysis;
class UnitAudio;

struct CollectedUnit {
    LabelRef ref;
    const ProjectLabel* label = nullptr;
    int group = 0;
};

struct UnitGroup {
    QString name;
    int topic = -1;             ///< In a grouping by topic, its number. It is -1 for units without topics.
    std::vector<Index> members; ///< Indices into the units.
    Index corrections = 0;      ///< How many of them are the person's corrections.

    QString title() const;
};

/// The units of one label set over all the recordings, in groups.
struct GroupedUnits {
    enum Grouping { ByName, ByTopic };
    enum Order { InTime, LeastCertainFirst, TypicalFirst, ShortestFirst };

    GroupedUnits() = default;
    /// Without an `analysis` that has topics, the grouping is by name.
    GroupedUnits(ProjectState state, const Analysis* analysis, Id labelSet, Grouping by);

    ProjectState project; ///< Keeps the labels alive.
    Id set = 0;
    std::vector<CollectedUnit> units; ///< In order of recording and onset.
    std::vector<UnitGroup> groups;    ///< The largest first.
    Grouping grouping = ByName;

    /// Returns the index of every unit.
    std::vector<Index> all() const;
    /// Returns the indices of those labels that are here, in rising order.
    std::vector<Index> indicesOf(std::vector<LabelRef> labels) const;
    std::vector<LabelRef> refsOf(std::span<const Index> indices) const;
    /// Sorts units. One is typical if its row of `points` is near its group's mean, or without points, its length.
    std::vector<Index> ordered(std::vector<Index> indices, Order order, const Matrix& points) const;

    /// Returns a table with each unit's file, start, end, label, confidence, any topic, and then these columns.
    QByteArray toCsv(std::span<const Index> indices, const QStringList& headings = {},
                     const std::function<Cells(Index)>& cells = {}) const;
};

/// Measures every unit, and returns a table with the columns of UnitMeasures.
QByteArray measurementsCsv(const GroupedUnits& collection, const UnitAudio& audio, const Task& task);

} // namespace refrain
