#pragma once

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Returns each topic's mean of the rows of `wordSpectra`, weighted by its word counts.
Matrix topicSpectra(const TopicModel& model, const Matrix& wordSpectra);

/// Flags the topics whose spectrum nowhere rises far above the level that is usual at that frequency.
std::vector<std::uint8_t> quietTopics(const Matrix& spectra, std::span<const float> shares);

/// Flags the topics whose words lie mostly outside the detector's units.
std::vector<std::uint8_t> topicsOutsideUnits(const Analysis& analysis);

/// Returns, for each document, the index of the label that holds its midpoint, or -1.
std::vector<Index> documentLabels(const RecordingTopics& result, const Labels& labels);

/// The mean mixtures of figure 3-5 of Bergamaschi (2018), over the recordings that have labels in one set.
struct MeanMixtures {
    std::vector<double> all;
    std::vector<double> units;
    std::vector<double> background;

    /// How well documents are told from the background by their share of the topics that are commoner in units. Those
    /// topics are chosen on the same documents. It is empty unless there are documents of both kinds.
    std::optional<double> balancedAccuracy;
};
MeanMixtures meanMixtures(const Analysis& analysis, const ProjectState& project, Id labelSet);

} // namespace refrain
