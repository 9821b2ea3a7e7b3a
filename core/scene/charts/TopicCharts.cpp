#include "core/scene/charts/TopicCharts.h"

#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/topics/TopicRuns.h"
#include "core/pipeline/topics/TopicSummary.h"
#include "core/text/Text.h"

namespace refrain {

ChartData topicSpectraChart(const Analysis& analysis, const Swatches& swatches)
{
    ChartData chart{Tr::tr("Mean spectrum of each topic"), Tr::tr("Frequency (Hz)"), Tr::tr("Relative level")};
    const std::vector<float> shares = analysis.topics->model.shares();
    for (const LegendEntry& topic : swatches.topicLegend()) {
        const std::span<const float> spectrum = analysis.topics->spectra.row(topic.column);
        if (shares[topic.column] > 0)
            chart.series.push_back({topic.name,
                                    topic.swatch,
                                    Series::Line,
                                    {analysis.topics->spectrumHz.begin(), analysis.topics->spectrumHz.end()},
                                    {spectrum.begin(), spectrum.end()}});
    }
    return chart;
}

ChartData meanMixturesChart(const Analysis& analysis, const ProjectState& project, const Swatches& swatches)
{
    ChartData chart{Tr::tr("Mean topic mixture"), {}, Tr::tr("Topic share")};
    const LabelSet* labels = referenceSet(project);
    const MeanMixtures means = meanMixtures(analysis, project, labels ? labels->id : 0);
    const std::vector<float> shares = analysis.topics->model.shares();
    chart.categories = {Tr::tr("All sound")};
    if (means.balancedAccuracy)
        chart.categories << Tr::tr("Inside labels") << Tr::tr("Between labels");
    for (int k = 0; k < analysis.topics->model.topicCount(); ++k) {
        Series series{
            topicTitle(k, analysis.topics->isBackground[k]), swatches.ofTopic(k), Series::Bars, {0}, {shares[k]}};
        if (means.balancedAccuracy) {
            series.x = {0, 1, 2};
            series.y = {means.all[k], means.units[k], means.background[k]};
        }
        chart.series.push_back(std::move(series));
    }
    return chart;
}

ChartData perplexityChart(std::span<const PerplexityPoint> curve)
{
    ChartData chart{Tr::tr("Fit (lower is better)"), Tr::tr("Training pass"), Tr::tr("Perplexity")};
    chart.whenEmpty = Tr::tr("The fit appears here as the topics are learned.");
    if (curve.empty())
        return chart;
    Series& series = chart.series.emplace_back(Series{chart.yLabel, {}, Series::LineWithPoints});
    for (const PerplexityPoint& point : curve) {
        series.x.push_back(static_cast<double>(point.sweep));
        series.y.push_back(point.perplexity);
    }
    return chart;
}

std::vector<TopicExample> topicExamples(const Analysis& analysis, int topic)
{
    constexpr Index longest = 8;
    constexpr float leastShare = 0.3F;
    std::vector<TopicExample> examples;
    for (const RecordingTopics* result : analysis.allTopics()) {
        for (Index first = 0; first < result->mixtures.rows();) {
            double shares = 0;
            Index end = first;
            for (;
                 end < std::min(result->mixtures.rows(), first + longest) && result->mixtures(end, topic) > leastShare;
                 ++end)
                shares += result->mixtures(end, topic);
            // One more in the divisor, so that a lone pure document ranks below a whole unit.
            if (end > first)
                examples.push_back({result->recording,
                                    {result->span(first).first, result->span(end - 1).second},
                                    shares / static_cast<double>(end - first + 1)});
            first = std::max(end, first + 1);
        }
    }
    std::stable_sort(examples.begin(), examples.end(),
                     [](const auto& a, const auto& b) { return a.purity > b.purity; });
    return examples;
}

} // namespace refrain
