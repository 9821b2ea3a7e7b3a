#include "core/scene/charts/SpeciesCharts.h"

#include "core/text/Text.h"

#include <numeric>

namespace refrain {

ChartData speciesMapChart(const SpeciesMap& map, SpeciesMap::Method method)
{
    constexpr std::size_t mostInLegend = 24;
    const QString axis = method == SpeciesMap::Umap ? Tr::tr("UMAP %1") : Tr::tr("Principal component %1");
    ChartData chart{Tr::tr("Similarity of the recordings"), axis.arg(1), axis.arg(2)};
    chart.legend = map.species.size() <= mostInLegend;
    chart.whenEmpty = Tr::tr("A model that is trained here shows its recordings as points.");
    for (int s = 0; s < std::ssize(map.species); ++s)
        chart.series.push_back({map.species[s], {s}, Series::Points});
    for (Index i = 0; i < std::ssize(map.points); ++i) {
        chart.series[map.points[i].species].x.push_back(map.layouts[method](i, 0));
        chart.series[map.points[i].species].y.push_back(map.layouts[method](i, 1));
    }
    return chart;
}

const SpeciesMap::Point& speciesMapPoint(const SpeciesMap& map, int series, int point)
{
    return *(std::ranges::find(map.points, series, &SpeciesMap::Point::species) +
             point); // They are in order of species.
}

MatrixData confusionTable(const SpeciesEvaluation& evaluation)
{
    const QStringList names(evaluation.species.begin(), evaluation.species.end());
    return {Tr::tr("Held-out recordings"), Tr::tr("True species"), Tr::tr("Named"), names, names,
            evaluation.confusion()};
}

MatrixData numberedConfusionTable(const SpeciesEvaluation& evaluation)
{
    MatrixData table = confusionTable(evaluation);
    for (qsizetype s = 0; s < table.rows.size(); ++s) {
        table.columns[s] = QString::number(s + 1);
        table.rows[s].prepend(table.columns[s] + ' ');
    }
    return table;
}

ChartData lossChart(std::span<const double> losses)
{
    constexpr Index mostPoints = 400;
    ChartData chart{Tr::tr("Training the network"), Tr::tr("Step"), Tr::tr("Triplet loss")};
    chart.whenEmpty = Tr::tr("The loss appears here while a network trains.");
    if (losses.empty())
        return chart;
    Series& series = chart.series.emplace_back(Series{Tr::tr("Triplet loss")});
    const Index stepsEach = (std::ssize(losses) + mostPoints - 1) / mostPoints;
    for (Index first = 0; first < std::ssize(losses); first += stepsEach) {
        const auto steps = losses.subspan(first, std::min(stepsEach, std::ssize(losses) - first));
        series.x.push_back(static_cast<double>(first + std::ssize(steps)));
        series.y.push_back(std::reduce(steps.begin(), steps.end()) / static_cast<double>(steps.size()));
    }
    return chart;
}

} // namespace refrain
