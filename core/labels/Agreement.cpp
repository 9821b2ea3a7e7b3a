#include "core/labels/Agreement.h"

#include "core/base/EditDistance.h"
#include "core/labels/UnitMatching.h"
#include "core/text/Text.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace refrain {
namespace {

using Side = std::vector<Label> LabelledTwice::*;

/// Follows a chain of merges to its end. A cycle ends at the first of its names in alphabetical order.
QString mergedName(QString name, const NameMerges& merges)
{
    QStringList passed;
    for (; merges.contains(name); name = merges[name]) {
        if (const qsizetype start = passed.indexOf(name); start >= 0)
            return std::ranges::min(passed.sliced(start));
        passed << name;
    }
    return name;
}

/// One side's labels, each named by an index into `names`.
struct NumberedSide {
    NumberedSide(std::span<const LabelledTwice> recordings, Side side, const NameMerges& merges)
    {
        for (const LabelledTwice& recording : recordings)
            for (const Label& label : recording.*side)
                names << mergedName(label.name, merges);
        names.removeDuplicates();
        std::sort(names.begin(), names.end(), naturallyBefore);
        for (const QString& name : std::as_const(names))
            ids.insert(name, static_cast<int>(ids.size()));
        for (const LabelledTwice& recording : recordings) {
            for (NumberedBox& unit : units.emplace_back(numberedBoxes(recording.*side)))
                unit.name = ids.value(mergedName((recording.*side)[unit.index].name, merges));
            count += std::ssize(units.back());
        }
    }

    QStringList names;
    QHash<QString, int> ids;
    std::vector<std::vector<NumberedBox>> units; ///< By recording, in time order.
    Index count = 0;
};

double shareOf(double part, Index whole)
{
    return whole > 0 ? part / static_cast<double>(whole) : 0;
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Returns the units with each name replaced by `newNames[name]`.
std::vector<NumberedBox> renamed(std::vector<NumberedBox> units, const std::vector<int>& newNames)
{
    for (NumberedBox& unit : units)
        unit.name = newNames[unit.name];
    return units;
}

void scoreUnits(const NumberedSide& a, const NumberedSide& b, Agreement& agreement, const Task& task)
{
    std::vector<int> sameNamesInB;
    for (const QString& name : a.names)
        sameNamesInB.push_back(b.ids.value(name, noPartner));
    std::map<std::pair<int, int>, std::vector<UnitIndex>> cells;
    std::vector<double> boundaryErrorsS;
    double onsetErrorS = 0, offsetErrorS = 0;
    for (int recording = 0; recording < std::ssize(a.units); ++recording) {
        const std::vector<NumberedBox>&unitsA = a.units[recording], &unitsB = b.units[recording];
        const UnitMatching matching = matchUnits(renamed(unitsA, sameNamesInB), unitsB, task);
        for (std::size_t i = 0; i < unitsA.size(); ++i) {
            cells[{unitsA[i].name, matching.coveringNames[i]}].push_back({recording, unitsA[i].index});
            if (matching.partners[i] == noPartner)
                continue;
            const NumberedBox& partner = unitsB[matching.partners[i]];
            onsetErrorS += boundaryErrorsS.emplace_back(std::abs(partner.onsetS - unitsA[i].onsetS));
            offsetErrorS += boundaryErrorsS.emplace_back(std::abs(partner.offsetS - unitsA[i].offsetS));
            ++agreement.matched;
        }
        for (const int extra : matching.extras)
            cells[{noPartner, unitsB[extra].name}].push_back({recording, unitsB[extra].index});
        agreement.splits += matching.splits;
        agreement.merges += matching.merges;
    }
    for (auto& [names, units] : cells)
        agreement.confusion.push_back({names.first, names.second, std::move(units)});
    agreement.precision = shareOf(agreement.matched, b.count);
    agreement.recall = shareOf(agreement.matched, a.count);
    agreement.f1 = shareOf(2 * agreement.matched, a.count + b.count);
    agreement.meanOnsetErrorS = shareOf(onsetErrorS, agreement.matched);
    agreement.meanOffsetErrorS = shareOf(offsetErrorS, agreement.matched);
    agreement.medianBoundaryErrorS = medianOf(std::move(boundaryErrorsS));
}

void scoreTypes(Agreement& agreement)
{
    const auto missed = static_cast<int>(agreement.namesB.size());
    std::vector<int> namesA, namesB;
    for (const ConfusionCell& cell : agreement.confusion) {
        if (cell.nameA == noPartner)
            continue;
        namesA.insert(namesA.end(), cell.units.size(), cell.nameA);
        namesB.insert(namesB.end(), cell.units.size(), cell.nameB == noPartner ? missed : cell.nameB);
    }
    const Contingency table(namesA, namesB);
    agreement.partnerNames = bestMatching(table, missed);
    if (std::ranges::count(namesB, missed) == table.items)
        return;
    agreement.ami = adjustedMutualInformation(table);
    agreement.ari = adjustedRandIndex(table);
    agreement.v = vMeasure(table);
    agreement.kappa = cohensKappa(table, agreement.partnerNames);
}

void scoreSequences(const NumberedSide& a, const NumberedSide& b, Agreement& agreement, const Task& task)
{
    std::vector<int> partners = agreement.partnerNames;
    std::ranges::replace(partners, noPartner, static_cast<int>(b.names.size()));
    const auto namesOf = [](const std::vector<NumberedBox>& units) {
        std::vector<int> names(units.size());
        std::ranges::transform(units, names.begin(), &NumberedBox::name);
        return names;
    };
    Index edits = 0;
    for (std::size_t recording = 0; recording < a.units.size(); ++recording)
        edits += editDistance(namesOf(renamed(a.units[recording], partners)), namesOf(b.units[recording]), task);
    agreement.sequenceErrorRate = shareOf(edits, std::max<Index>(a.count, 1));
}

} // namespace

Agreement compareLabellings(std::span<const LabelledTwice> recordings, const NameMerges& merges, const Task& task)
{
    const NumberedSide a(recordings, &LabelledTwice::a, merges), b(recordings, &LabelledTwice::b, merges);
    Agreement agreement{.unitsA = a.count, .unitsB = b.count, .namesA = a.names, .namesB = b.names};
    scoreUnits(a, b, agreement, task);
    scoreTypes(agreement);
    task.progress(0.5);
    scoreSequences(a, b, agreement, task);
    return agreement;
}

NameMerges doubtfulNames(std::span<const LabelledTwice> recordings)
{
    static const QRegularExpression doubt(R"((?<=[^\s?])[\s?]+$)");
    NameMerges merges;
    for (const LabelledTwice& recording : recordings)
        for (const Side side : {&LabelledTwice::a, &LabelledTwice::b})
            for (const Label& label : recording.*side)
                if (label.name.endsWith('?') && label.name.contains(doubt))
                    merges.insert(label.name, QString(label.name).remove(doubt));
    return merges;
}

} // namespace refrain
