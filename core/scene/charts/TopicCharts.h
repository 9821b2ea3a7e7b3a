#pragma once

#include "core/pipeline/model/Analysis.h"
#include "core/scene/data/ChartData.h"
#include "core/scene/data/LaneData.h"

namespace refrain {

ChartData topicSpectraChart(const Analysis& analysis, const Swatches& swatches);
/// The paper's figure 3-5, against the first set of people's labels. Without one it shows all the sound alone.
ChartData meanMixturesChart(const Analysis& analysis, const ProjectState& project, const Swatches& swatches);
ChartData perplexityChart(std::span<const PerplexityPoint> curve);

struct TopicExample {
    Id recording = 0;
    TimeRange stretch;
    double purity = 0;
};
/// Short stretches in which the topic dominates, the purest first.
std::vector<TopicExample> topicExamples(const Analysis& analysis, int topic);

} // namespace refrain
