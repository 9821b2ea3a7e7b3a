#include "core/scene/charts/ChoiceCharts.h"

#include "core/text/Text.h"

namespace refrain {
namespace {

std::vector<std::vector<const GridPoint*>> gridLines(std::span<const GridPoint> points, Prior varied)
{
    std::vector<std::vector<const GridPoint*>> lines;
    for (const GridPoint& point : points) {
        if ((varied == Prior::Alpha ? point.beta : point.alpha) != TopicGrid::heldPrior)
            continue;
        if (lines.empty() || lines.back().front()->topics != point.topics)
            lines.emplace_back();
        lines.back().push_back(&point);
    }
    return lines;
}

} // namespace

ChartData inertiaChart(const InertiaCurve& curve)
{
    ChartData chart{Tr::tr("Vocabulary size"), Tr::tr("Number of words"), Tr::tr("Error (inertia)")};
    chart.whenEmpty = Tr::tr("“Try vocabulary sizes” shows where more words stop paying off.");
    if (curve.sizes.empty())
        return chart;
    chart.title = Tr::tr("The elbow is at %1 words").arg(curve.elbowSize);
    chart.series.push_back({chart.yLabel, {}, Series::LineWithPoints, curve.sizes, curve.inertia});
    chart.markedX = static_cast<double>(curve.elbowSize);
    return chart;
}

ChartData gridChart(std::span<const GridPoint> points, Prior varied, GridScore score)
{
    const bool alpha = varied == Prior::Alpha;
    const QStringList axisLabels = {Tr::tr("Held-out perplexity"), Tr::tr("Training perplexity"),
                                    Tr::tr("Agreement (AMI)")};
    ChartData chart{(alpha ? Tr::tr("With beta at %1") : Tr::tr("With alpha at %1")).arg(TopicGrid::heldPrior),
                    alpha ? Tr::tr("Topic mixing (alpha)") : Tr::tr("Word mixing (beta)"),
                    axisLabels[static_cast<int>(score)]};
    chart.logX = chart.legend = true;
    chart.whenEmpty = Tr::tr("“Try topic settings” trains many models and scores each.");
    double least = std::numeric_limits<double>::max(), most = 0;
    for (const auto& line : gridLines(points, varied)) {
        Series& series = chart.series.emplace_back(Series{Tr::tr("%1 topics").arg(line.front()->topics),
                                                          {static_cast<int>(chart.series.size())},
                                                          Series::LineWithPoints});
        for (const GridPoint* point : line) {
            series.x.push_back(alpha ? point->alpha : point->beta);
            series.y.push_back(point->scores.at(score).mean);
            series.error.push_back(point->scores.at(score).deviation);
            least = std::min(least, series.y.back());
            most = std::max(most, series.y.back());
        }
    }
    // One very bad setting would otherwise flatten all the rest.
    chart.logY = score != GridScore::Agreement && most > 20 * least;
    return chart;
}

const GridPoint& gridPointAt(std::span<const GridPoint> points, Prior varied, int series, int point)
{
    return *gridLines(points, varied).at(series).at(point);
}

QString gridScoreTitle(GridScore score)
{
    const QStringList titles = {Tr::tr("Fit to held-out sound"), Tr::tr("Fit to the training sound"),
                                Tr::tr("Agreement with labels")};
    return titles[static_cast<int>(score)];
}

} // namespace refrain
