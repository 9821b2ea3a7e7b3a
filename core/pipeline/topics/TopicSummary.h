#pragma once

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Each topic's mean of the rows of `wordSpectra`, weighted by its word counts.
Matrix topicSpectra(const TopicModel& model, const Matrix& wordSpectra);

/// The topics whose spectrum nowhere rises far above the level that is usual at that frequency.
std::vector<std::uint8_t> quietTopics(const Matrix& spectra, std::span<const float> shares);

/// The topics whose words lie mostly outside the detector's units.
std::vector<std::uint8_t> topicsOutsideUnits(const Analysis& analysis);

/// For each document, the place in `labels` of the one that holds its midpoint, or -1.
std::vector<Index> documentLabels(const RecordingTopics& result, const Labels& labels);

/// The paper's figure 3-5, over the recordings that have labels in one set.
struct MeanMixtures {
    std::vector<double> all;
    std::vector<double> units;
    std::vector<double> background;

    /// Of calling a document a unit's where over half of it is topics that are commoner in units than in the
    /// background. Those topics are chosen on the same documents. Empty unless there are both kinds.
    std::optional<double> balancedAccuracy;
};
MeanMixtures meanMixtures(const Analysis& analysis, const ProjectState& project, Id labelSet);

} // namespace refrain
