#include "core/scene/gallery/UnitCollection.h"

#include "core/base/Median.h"
#include "core/text/Text.h"

#include <QLocale>

namespace refrain {
namespace {

/// Returns a little over the median length, in steps so coarse that an edit seldom changes every picture.
double commonTileSpanS(std::span<const CollectedUnit> units)
{
    std::vector<double> lengthsS;
    for (const CollectedUnit& unit : units)
        if (unit.label->lengthS() > 0)
            lengthsS.push_back(unit.label->lengthS());
    if (lengthsS.empty())
        return 1;
    return std::exp2(std::ceil(2 * std::log2(1.2 * medianOf(std::move(lengthsS)))) / 2);
}

} // namespace

UnitCollection::UnitCollection(ProjectState state, const Analysis* analysis, const Swatches& swatches, Id labelSet,
                               Grouping by)
    : GroupedUnits(std::move(state), analysis, labelSet, by), tileSpanS(commonTileSpanS(units))
{
    for (const UnitGroup& group : groups)
        groupSwatches.push_back(group.topic >= 0 ? swatches.ofTopic(group.topic)
                                                 : swatches.ofName(grouping == ByName ? group.name : QString()));
}

Tile UnitCollection::tile(Index index, Order order) const
{
    const CollectedUnit& unit = units[index];
    const QLocale locale;
    const double lengthS = stretch(index).lengthS();
    const QString length = lengthS < 1 && tileSpanS < 1
                               ? Tr::tr("%1 ms").arg(qRound(1000 * lengthS))
                               : Tr::tr("%1 s").arg(locale.toString(lengthS, 'f', lengthS < 0.1 ? 2 : 1));
    Tile tile{unit.ref.recording,
              stretch(index),
              tileSpanS,
              groupSwatches[unit.group],
              unit.label->name.simplified(),
              length};
    tile.channel = unit.label->channel;
    tile.details = Tr::tr("%1\n%2, at %3 s, for %4")
                       .arg(tile.caption, project.recording(unit.ref.recording)->name(),
                            locale.toString(unit.label->onsetS, 'f', 2), length);
    if (unit.label->isCorrection)
        tile.caption.prepend("✓ ");
    if (unit.label->confidence) {
        const int percent = qRound(100 * *unit.label->confidence);
        tile.details += '\n' + Tr::tr("The model is %1% sure").arg(percent);
        tile.figure = order == LeastCertainFirst ? Tr::tr("%1%").arg(percent) : length;
    }
    return tile;
}

ChartData UnitCollection::chart(const UnitMap& map, UnitMap::Method method) const
{
    const QString axis = method == UnitMap::Umap ? Tr::tr("UMAP %1") : Tr::tr("Principal component %1");
    ChartData chart{Tr::tr("Similarity of the units"), axis.arg(1), axis.arg(2)};
    for (const UnitGroup& group : groups) {
        Series& series =
            chart.series.emplace_back(Series{group.title(), groupSwatches[chart.series.size()], Series::Points});
        for (const Index member : group.members) {
            series.x.push_back(map.layouts[method](member, 0));
            series.y.push_back(map.layouts[method](member, 1));
        }
    }
    return chart;
}

} // namespace refrain
