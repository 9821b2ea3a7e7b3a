#pragma once

#include "core/base/Task.h"
#include "core/scene/data/ChartData.h"
#include "core/scene/gallery/UnitCollection.h"

namespace refrain {

/// A row per unit, in a UnitSpace fitted to these units. It reads the sound round each.
Matrix unitPoints(const UnitCollection& collection, const UnitAudio& audio, const Task& task);

/// How alike the units of a collection sound, a row for each. It depends on where they are, never on their names.
struct UnitMap {
    enum Method { Umap, Pca };

    std::vector<std::tuple<Id, double, double>> stretches; ///< Recording, onset and offset.
    Matrix points;                                         ///< From unitPoints.
    std::array<Matrix, 2> layouts;                         ///< Two columns each, by Method.

    static UnitMap of(const UnitCollection& collection, const UnitAudio& audio, const Task& task);
    /// The rows for another collection, if every one of its units is here. Naming and deleting thus move no point.
    std::optional<UnitMap> rowsFor(const UnitCollection& collection) const;

    ChartData chart(const UnitCollection& collection, Method method) const;
    /// Every unit with its place by both methods.
    QByteArray toCsv(const UnitCollection& collection) const;
    /// Two groups of like units, the larger first, by Ward's method. Units that are all the same leave one empty.
    std::array<std::vector<Index>, 2> split(std::span<const Index> places, const Task& task = {}) const;
};

} // namespace refrain
