#pragma once

#include "core/pipeline/labels/Comparison.h"
#include "core/scene/data/MatrixData.h"

namespace refrain {

/// A comparison with its matrices laid out. A matrix is empty where there is nothing to show.
struct ComparisonCharts {
    explicit ComparisonCharts(Comparison scores);

    Comparison comparison;
    MatrixData confusion;
    /// The same, with the rarest names of a long list summed into one row, so that it fits a screen.
    MatrixData briefConfusion;
    MatrixData topicsByType;
    MatrixData bayesConfusion;

    /// Returns the labels at a row and column of `confusion`.
    std::vector<LabelRef> unitsAt(int row, int column) const;
    /// Does the same for `briefConfusion`.
    std::vector<LabelRef> unitsAtBrief(int row, int column) const;

private:
    void layOutConfusion();
    void layOutBriefConfusion();
    /// Returns the row of `briefConfusion` that holds a row of `confusion`.
    int briefRow(int row) const;

    std::map<std::pair<int, int>, std::size_t> cells_; ///< Indices into comparison.cellUnits.
};

} // namespace refrain
