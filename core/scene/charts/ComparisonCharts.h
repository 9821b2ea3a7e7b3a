#pragma once

#include "core/pipeline/labels/Comparison.h"
#include "core/scene/data/MatrixData.h"

namespace refrain {

/// A comparison with its matrices laid out. A matrix is empty where there is nothing to show.
struct ComparisonCharts {
    explicit ComparisonCharts(Comparison scores);

    Comparison comparison;
    MatrixData confusion;
    MatrixData topicsByType;
    MatrixData bayesConfusion;

    /// Returns the labels at a row and column of `confusion`.
    std::vector<LabelRef> unitsAt(int row, int column) const;

private:
    void layOutConfusion();

    std::map<std::pair<int, int>, std::size_t> cells_; ///< Indices into comparison.cellUnits.
};

} // namespace refrain
