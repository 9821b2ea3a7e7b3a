#include "core/scene/charts/ComparisonCharts.h"

#include "core/tables/Table.h"
#include "core/text/Text.h"

#include <numeric>

namespace refrain {
namespace {

constexpr int mostBriefNames = 28;

QString confusionTitle(const Comparison& comparison)
{
    QStringList remarks;
    if (comparison.onTrainingData)
        remarks << Tr::tr("training data");
    if (comparison.examplesGiven > 0)
        remarks << Tr::tr("learned from %L1 examples").arg(comparison.examplesGiven);
    if (const Index count = comparison.examples.reference + comparison.copies.reference;
        comparison.examples.any() || comparison.copies.any())
        remarks << Tr::tr("%L1 and %L2 labels left out")
                       .arg(count)
                       .arg(comparison.examples.judged + comparison.copies.judged);
    if (comparison.holdsCorrections)
        remarks << Tr::tr("with a person's corrections");
    if (comparison.sharesBoundaries)
        remarks << Tr::tr("not independent");
    const QString title = Tr::tr("Units by their names in both sets");
    return remarks.isEmpty() ? title : QString("%1 (%2)").arg(title, remarks.join("; "));
}

} // namespace

ComparisonCharts::ComparisonCharts(Comparison scores) : comparison(std::move(scores))
{
    if (comparison.isScored()) {
        layOutConfusion();
        layOutBriefConfusion();
    }
    if (!comparison.topics)
        return;
    const TopicClasses& topics = *comparison.topics;
    topicsByType = {Tr::tr("Mean share of each topic in each type, in % (training data)"),
                    comparison.referenceName,
                    Tr::tr("Topic"),
                    topics.names,
                    numberedColumns({}, topics.meanMixtures.cols()),
                    topics.meanMixtures,
                    true};
    bayesConfusion = {Tr::tr("Topic bars by their label and the name that their topics suggest (labels held out)"),
                      comparison.referenceName,
                      Tr::tr("Most probable, from the topics"),
                      topics.names,
                      topics.names,
                      topics.heldOut.confusion};
}

std::vector<LabelRef> ComparisonCharts::unitsAt(int row, int column) const
{
    const auto cell = cells_.find({row, column});
    return cell == cells_.end() ? std::vector<LabelRef>() : comparison.cellUnits[cell->second];
}

std::vector<LabelRef> ComparisonCharts::unitsAtBrief(int row, int column) const
{
    std::vector<LabelRef> units;
    for (int whole = 0; whole < confusion.rows.size(); ++whole)
        if (briefRow(whole) == row)
            std::ranges::copy(unitsAt(whole, column), std::back_inserter(units));
    return units;
}

int ComparisonCharts::briefRow(int row) const
{
    const int names = static_cast<int>(confusion.rows.size()) - 1; // The last row is that of the extra units.
    return row < names ? std::min(row, mostBriefNames - 1) : std::min(names, mostBriefNames);
}

void ComparisonCharts::layOutBriefConfusion()
{
    briefConfusion = confusion;
    const Index names = confusion.rows.size() - 1;
    if (names <= mostBriefNames)
        return;
    briefConfusion.rows = confusion.rows.first(mostBriefNames - 1);
    briefConfusion.rows << Tr::tr("(%L1 rarer names)").arg(names - mostBriefNames + 1) << confusion.rows.last();
    briefConfusion.values = Matrix(mostBriefNames + 1, confusion.values.cols());
    for (int row = 0; row <= names; ++row)
        for (Index column = 0; column < confusion.values.cols(); ++column)
            briefConfusion.values(briefRow(row), column) += confusion.values(row, column);
}

/// Orders the rows by falling size and puts each column under its commonest row, so that agreement forms a diagonal.
void ComparisonCharts::layOutConfusion()
{
    constexpr Index mostCells = 4'000'000;
    const Agreement& agreement = comparison.agreement;
    const int rows = static_cast<int>(agreement.namesA.size()), columns = static_cast<int>(agreement.namesB.size());
    if (Index(rows) * columns > mostCells)
        fail(Tr::tr("These sets have too many different names (%1 and %2) for a confusion matrix.")
                 .arg(rows)
                 .arg(columns));
    std::vector<Index> rowSizes(rows), strongest(columns);
    std::vector<int> homeRow(columns, noPartner), rowOrder(rows), columnOrder(columns);
    for (const ConfusionCell& cell : agreement.confusion) {
        if (cell.nameA == noPartner)
            continue;
        rowSizes[cell.nameA] += std::ssize(cell.units);
        if (cell.nameB != noPartner && std::ssize(cell.units) > strongest[cell.nameB]) {
            strongest[cell.nameB] = std::ssize(cell.units);
            homeRow[cell.nameB] = cell.nameA;
        }
    }
    const auto ranks = [](std::vector<int>& order, const auto& before) {
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(), before);
        std::vector<int> rank(order.size());
        for (int i = 0; i < std::ssize(order); ++i)
            rank[order[i]] = i;
        return rank;
    };
    const std::vector<int> rowRank = ranks(rowOrder, [&](int a, int b) { return rowSizes[a] > rowSizes[b]; });
    const auto rowOf = [&](int name) { return name == noPartner ? rows : rowRank[name]; };
    const std::vector<int> columnRank = ranks(columnOrder, [&](int a, int b) {
        return std::pair(rowOf(homeRow[a]), -strongest[a]) < std::pair(rowOf(homeRow[b]), -strongest[b]);
    });

    MatrixData& table = confusion;
    table = {confusionTitle(comparison),   comparison.referenceName, comparison.judgedName, {}, {},
             Matrix(rows + 1, columns + 1)};
    for (const int name : rowOrder)
        table.rows << agreement.namesA[name];
    for (const int name : columnOrder)
        table.columns << agreement.namesB[name];
    table.rows << Tr::tr("(extra)");
    table.columns << "–";
    table.columnLabel = Tr::tr("%1 (– is missed)").arg(table.columnLabel);
    for (const ConfusionCell& cell : agreement.confusion) {
        const int row = rowOf(cell.nameA), column = cell.nameB == noPartner ? columns : columnRank[cell.nameB];
        table.values(row, column) = static_cast<float>(cell.units.size());
        cells_[{row, column}] = &cell - agreement.confusion.data();
    }
}

} // namespace refrain
