#pragma once

#include "core/project/ProjectState.h"

namespace refrain {

/// What drawing needs to know about a whole list of labels.
struct LabelIndex {
    /// A label's place among those that overlap it in time. Row 0 is the highest in frequency.
    struct Tier {
        std::uint8_t row = 0;
        std::uint8_t rows = 1;
    };
    static constexpr int mostTiers = 5;

    std::vector<Tier> tiers; ///< One for each label.
    int deepest = 1;         ///< The most rows that any label shares its time with.
    double longestS = 0;
    qsizetype longestName = 0; ///< Among the labels that are too short to have room for their names.
    double lowestHz = std::numeric_limits<double>::infinity();
    double highestHz = 0; ///< 0 if no label has a band.
    /// A frequency under which nine labels in ten lie whole, and every label lies in part.
    double usualTopHz = 0;

    /// Returns the index of a list, which is made once and kept while the list lives. Any thread may call it.
    static std::shared_ptr<const LabelIndex> of(const std::shared_ptr<const Labels>& labels);
};

} // namespace refrain
