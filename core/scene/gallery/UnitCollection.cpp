#include "core/scene/gallery/UnitCollection.h"

#include "core/base/Parallel.h"
#include "core/base/Product.h"
#include "core/pipeline/units/UnitMeter.h"
#include "core/tables/Csv.h"
#include "core/text/Text.h"

#include "core/base/Median.h"
#include "core/pipeline/model/Analysis.h"
#include <QLocale>
#include <QSet>

namespace refrain {
namespace {

/// The commonest topic of the unit's words, of song if there is any. -1 in a recording that was not analysed.
int topicOfUnit(const Analysis& analysis, const RecordingTopics* result, TimeRange stretch)
{
    if (!result || result->wordTopics.empty())
        return -1;
    const auto wordAt = [&](double timeS) {
        return std::clamp<Index>(result->frameGrid.cellAt(timeS), 0, std::ssize(result->wordTopics) - 1);
    };
    std::vector<std::pair<bool, int>> votes(analysis.topics->isBackground.size());
    for (Index word = wordAt(stretch.fromS); word <= wordAt(stretch.toS); ++word) {
        const int topic = result->wordTopics[word];
        votes[topic] = {!analysis.topics->isBackground[topic], votes[topic].second + 1};
    }
    return static_cast<int>(std::ranges::max_element(votes) - votes.begin());
}

/// A little over the median length, in steps so coarse that an edit seldom changes every picture.
double commonTileSpanS(std::span<const CollectedUnit> units)
{
    std::vector<double> lengthsS;
    for (const CollectedUnit& unit : units)
        if (unit.stretch().lengthS() > 0)
            lengthsS.push_back(unit.stretch().lengthS());
    if (lengthsS.empty())
        return 1;
    return std::exp2(std::ceil(2 * std::log2(1.2 * medianOf(std::move(lengthsS)))) / 2);
}

std::vector<double> distancesFromGroupMeans(const UnitCollection& collection, const Matrix& points)
{
    std::vector<double> distances(collection.units.size());
    for (const UnitGroup& group : collection.groups) {
        std::vector<float> mean(points.cols());
        for (const Index member : group.members)
            for (Index c = 0; c < points.cols(); ++c)
                mean[c] += points(member, c) / static_cast<float>(group.members.size());
        for (const Index member : group.members)
            distances[member] = squaredDistance(points.row(member), mean);
    }
    return distances;
}

} // namespace

QString UnitGroup::title() const
{
    return name.isEmpty() ? Tr::tr("(no name)") : name.simplified();
}

UnitCollection::UnitCollection(ProjectState state, const Analysis* analysis, const Swatches& swatches, Id labelSet,
                               Grouping by)
    : project(std::move(state)), set(labelSet), grouping(learnedTopics(analysis) ? by : ByName)
{
    const auto groupOf = [&](const CollectedUnit& unit, const RecordingTopics* result) -> UnitGroup {
        if (grouping == ByName)
            return {unit.label->name, swatches.ofName(unit.label->name)};
        const int topic = topicOfUnit(*analysis, result, unit.stretch());
        if (topic < 0)
            return {Tr::tr("Not analysed"), {0, true}};
        return {topicTitle(topic, analysis->topics->isBackground[topic]), swatches.ofTopic(topic)};
    };
    std::map<QString, UnitGroup> byName;
    for (const Recording& recording : project.recordings) {
        const RecordingTopics* result = analysis ? analysis->topicsOf(recording.id) : nullptr;
        for (const ProjectLabel& label : *project.labels(set, recording.id)) {
            const CollectedUnit unit{{set, recording.id, label.id}, &label};
            const UnitGroup empty = groupOf(unit, result);
            UnitGroup& group = byName.try_emplace(empty.name, empty).first->second;
            group.members.push_back(std::ssize(units));
            group.approved += unit.label->isCorrection;
            units.push_back(unit);
        }
    }
    for (auto& [name, group] : byName)
        groups.push_back(std::move(group));
    std::ranges::stable_sort(
        groups, {}, [](const UnitGroup& group) { return std::pair(-std::ssize(group.members), group.name.size()); });
    for (int g = 0; g < std::ssize(groups); ++g)
        for (const Index member : groups[g].members)
            units[member].group = g;
    tileSpanS = commonTileSpanS(units);
}

std::vector<Index> UnitCollection::all() const
{
    std::vector<Index> places(units.size());
    std::iota(places.begin(), places.end(), 0);
    return places;
}

std::vector<Index> UnitCollection::placesOf(std::vector<LabelRef> labels) const
{
    std::ranges::sort(labels);
    std::vector<Index> places = all();
    std::erase_if(places, [&](Index place) { return !std::ranges::binary_search(labels, units[place].ref); });
    return places;
}

std::vector<LabelRef> UnitCollection::refsOf(std::span<const Index> places) const
{
    std::vector<LabelRef> refs;
    for (const Index place : places)
        refs.push_back(units[place].ref);
    return refs;
}

std::vector<Index> UnitCollection::ordered(std::vector<Index> places, Order order, const Matrix& points) const
{
    const auto lengthS = [&](Index place) { return units[place].stretch().lengthS(); };
    std::ranges::sort(places);
    if (order == LeastCertainFirst) {
        std::ranges::stable_sort(places, {}, [&](Index place) { return units[place].label->confidence.value_or(2); });
    } else if (order == TypicalFirst && !points.empty()) {
        const std::vector<double> distances = distancesFromGroupMeans(*this, points);
        std::ranges::stable_sort(places, {}, [&](Index place) { return distances[place]; });
    } else if (order != InTime && !places.empty()) {
        std::ranges::stable_sort(places, {}, lengthS);
        if (const double medianS = lengthS(places[places.size() / 2]); order == TypicalFirst)
            std::ranges::stable_sort(places, {}, [&](Index place) { return std::abs(lengthS(place) - medianS); });
    }
    return places;
}

Tile UnitCollection::tile(Index place, Order order) const
{
    const CollectedUnit& unit = units[place];
    const QLocale locale;
    const double lengthS = unit.stretch().lengthS();
    const QString length = lengthS < 1 && tileSpanS < 1
                               ? Tr::tr("%1 ms").arg(qRound(1000 * lengthS))
                               : Tr::tr("%1 s").arg(locale.toString(lengthS, 'f', lengthS < 0.1 ? 2 : 1));
    Tile tile{unit.ref.recording,
              unit.stretch(),
              tileSpanS,
              groups[unit.group].swatch,
              unit.label->name.simplified(),
              length};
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

QByteArray UnitCollection::toCsv(std::span<const Index> places, const QStringList& headings,
                                 const std::function<QStringList(Index)>& cells) const
{
    const bool topics = grouping == ByTopic;
    QStringList own = {"file", "onset_s", "offset_s", "label", "confidence"};
    QByteArray table = csvLine((topics ? own << "topic" : own) + headings).toUtf8();
    for (const Index place : places) {
        const auto& [ref, label, group] = units[place];
        QStringList row = {project.recording(ref.recording)->path, csvNumber(label->onsetS, 6),
                           csvNumber(label->offsetS, 6), label->name,
                           label->confidence ? csvNumber(*label->confidence, 3) : QString()};
        if (topics)
            row << groups[group].name;
        table += csvLine(cells ? row + cells(place) : row).toUtf8();
    }
    return table;
}

QByteArray measurementsCsv(const UnitCollection& collection, const UnitAudio& audio, const Task& task)
{
    const UnitMeter meter(audio);
    std::vector<UnitMeasures> measures(collection.units.size());
    parallelFor(std::ssize(measures), task, [&](Index i) {
        measures[i] = meter.measure(collection.units[i].ref.recording, *collection.units[i].label, task.silent());
    });
    return collection.toCsv(collection.all(), UnitMeasures::headings(), [&](Index i) { return measures[i].cells(); });
}

} // namespace refrain
