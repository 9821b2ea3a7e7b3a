#pragma once

#include "core/pipeline/units/UnitMap.h"
#include "core/scene/data/ChartData.h"
#include "core/scene/gallery/Thumbnail.h"

namespace refrain {

/// Grouped units as the gallery and the map show them.
struct UnitCollection : GroupedUnits {
    UnitCollection() = default;
    UnitCollection(ProjectState state, const Analysis* analysis, const Swatches& swatches, Id labelSet, Grouping by);

    std::vector<Swatch> groupSwatches;
    double tileSpanS = 0; ///< The time that most tiles span.

    TimeRange stretch(Index index) const { return {units[index].label->onsetS, units[index].label->offsetS}; }
    /// Returns a unit's tile. Its number is the unit's length, or in the order of certainty the model's confidence.
    Tile tile(Index index, Order order = InTime) const;
    /// Returns the map as a scatter plot, with a series for each group.
    ChartData chart(const UnitMap& map, UnitMap::Method method) const;
};

} // namespace refrain
