#pragma once

#include "core/pipeline/model/Analysis.h"
#include "core/scene/data/ChartData.h"
#include "core/scene/data/LaneData.h"

namespace refrain {

ChartData topicSpectraChart(const Analysis& analysis, const Swatches& swatches);
/// Charts the mean topic mixtures inside and outside a person's labels, as in figure 3-5 of Bergamaschi (2018).
/// Without such labels it shows only the mixture of all the sound.
ChartData meanMixturesChart(const Analysis& analysis, const ProjectState& project, const Swatches& swatches);
ChartData perplexityChart(std::span<const PerplexityPoint> curve);

struct TopicExample {
    Id recording = 0;
    TimeRange stretch;
    double purity = 0;
};
/// Returns short stretches in which the topic dominates, the purest first.
std::vector<TopicExample> topicExamples(const Analysis& analysis, int topic);

} // namespace refrain
