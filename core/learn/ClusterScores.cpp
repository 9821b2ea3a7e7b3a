#include "core/learn/ClusterScores.h"

#include <cmath>
#include <limits>
#include <map>
#include <queue>
#include <tuple>

namespace refrain {
namespace {

double entropyOf(const std::vector<Index>& totals, double items)
{
    double entropy = 0;
    for (const Index total : totals)
        if (total > 0)
            entropy -= total / items * std::log(total / items);
    return entropy;
}

/// Returns the mutual information contributed by a cell of `count` items, in a row of `a` and a column of `b` items.
double informationIn(double count, double a, double b, double items)
{
    return count > 0 ? count / items * std::log(items * count / (a * b)) : 0;
}

double mutualInformation(const Contingency& table)
{
    double sum = 0;
    for (const Contingency::Cell& cell : table.cells)
        sum += informationIn(cell.count, table.totalsA[cell.a], table.totalsB[cell.b], table.items);
    return sum;
}

/// Returns the mean of informationIn over the hypergeometric distribution, summing outwards from the mode until the
/// terms are negligible.
double expectedInformationIn(double a, double b, double items)
{
    constexpr double negligible = 1e-18;
    const double mode = std::floor((a + 1) * (b + 1) / (items + 2));
    const auto ratioToNext = [&](double count) {
        return (a - count) * (b - count) / ((count + 1) * (items - a - b + count + 1));
    };
    double weights = 1, sum = informationIn(mode, a, b, items);
    for (const double step : {1.0, -1.0}) {
        double count = mode, weight = 1;
        while (weight > negligible && count + step >= std::max(0.0, a + b - items) && count + step <= std::min(a, b)) {
            weight *= step > 0 ? ratioToNext(count) : 1 / ratioToNext(count - 1);
            count += step;
            weights += weight;
            sum += weight * informationIn(count, a, b, items);
        }
    }
    return sum / weights;
}

/// Counts the groups of each size. n items have at most sqrt(2n) different sizes, however many groups there are.
std::map<Index, double> groupsBySize(const std::vector<Index>& totals)
{
    std::map<Index, double> groups;
    for (const Index total : totals)
        if (total > 0)
            ++groups[total];
    return groups;
}

/// Returns whether both sides group the items alike. This covers the cases where the adjusted scores would be 0 / 0.
bool isSameGrouping(const Contingency& table)
{
    const auto groups = [](const std::vector<Index>& totals) {
        return std::ssize(totals) - std::ranges::count(totals, 0);
    };
    return groups(table.totalsA) == std::ssize(table.cells) && groups(table.totalsB) == std::ssize(table.cells);
}

double pairsAmong(double count)
{
    return count * (count - 1) / 2;
}

/// Solves the assignment problem by shortest augmenting paths over the non-empty cells, which stays fast for thousands
/// of ids. A cell costs minus its count. Each row also has a dummy column at no cost, which means no partner.
class Matcher {
public:
    Matcher(const Contingency& table, int excludedB)
        : realColumns_(static_cast<int>(table.totalsB.size())), edges_(table.totalsA.size()),
          taken_(table.totalsA.size(), {noPartner, 0}), columns_(realColumns_ + table.totalsA.size())
    {
        for (const Contingency::Cell& cell : table.cells)
            if (cell.b != excludedB)
                edges_[cell.a].push_back({cell.b, -cell.count});
        for (int row = 0; row < std::ssize(edges_); ++row) {
            edges_[row].push_back({realColumns_ + row, 0});
            addRow(row);
        }
    }

    std::vector<int> partners() const
    {
        std::vector<int> partners(taken_.size());
        std::ranges::transform(taken_, partners.begin(),
                               [&](const Edge& edge) { return edge.column < realColumns_ ? edge.column : noPartner; });
        return partners;
    }

private:
    static constexpr Index unreached = std::numeric_limits<Index>::max();
    struct Edge {
        int column;
        Index cost;
    };
    struct Column {
        int row = noPartner;
        Index potential = 0;
        Index distance = unreached;
        int reachedFrom = noPartner;
        Index reachedCost = 0;
    };

    void addRow(int newRow)
    {
        using Entry =
            std::tuple<Index, bool, int>; // Distance, taken, column: at equal distance a free one ends the search.
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        std::vector<int> reached;
        const auto relax = [&](int row, Index rowDistance) {
            for (const Edge& edge : edges_[row]) {
                Column& column = columns_[edge.column];
                const Index distance = rowDistance + edge.cost - column.potential;
                if (distance >= column.distance)
                    continue;
                if (column.distance == unreached)
                    reached.push_back(edge.column);
                column = {column.row, column.potential, distance, row, edge.cost};
                queue.emplace(distance, column.row != noPartner, edge.column);
            }
        };
        relax(newRow, 0);
        while (std::get<bool>(queue.top())) {
            const Index distance = std::get<Index>(queue.top());
            const Column& column = columns_[std::get<int>(queue.top())];
            queue.pop();
            if (distance == column.distance)
                relax(column.row, distance - (taken_[column.row].cost - column.potential));
        }
        const Index shortest = std::get<Index>(queue.top());
        for (const int index : reached)
            columns_[index].potential +=
                std::min<Index>(0, std::exchange(columns_[index].distance, unreached) - shortest);
        for (int index = std::get<int>(queue.top()); index != noPartner;) {
            Column& column = columns_[index];
            column.row = column.reachedFrom;
            index = std::exchange(taken_[column.row], {index, column.reachedCost}).column;
        }
    }

    int realColumns_;
    std::vector<std::vector<Edge>> edges_;
    std::vector<Edge> taken_;
    std::vector<Column> columns_;
};

} // namespace

Contingency::Contingency(std::span<const int> a, std::span<const int> b) : items(std::ssize(a))
{
    if (a.empty())
        return;
    totalsA.resize(std::ranges::max(a) + 1);
    totalsB.resize(std::ranges::max(b) + 1);
    std::vector<std::pair<int, int>> pairs(items);
    for (Index i = 0; i < items; ++i) {
        pairs[i] = {a[i], b[i]};
        ++totalsA[a[i]];
        ++totalsB[b[i]];
    }
    std::ranges::sort(pairs);
    for (const auto& [idA, idB] : pairs) {
        if (cells.empty() || cells.back().a != idA || cells.back().b != idB)
            cells.push_back({idA, idB, 0});
        ++cells.back().count;
    }
}

double adjustedMutualInformation(const Contingency& table)
{
    if (isSameGrouping(table))
        return 1;
    double expected = 0;
    const std::map<Index, double> sizesB = groupsBySize(table.totalsB);
    for (const auto& [sizeA, groupsA] : groupsBySize(table.totalsA))
        for (const auto& [sizeB, groupsB] : sizesB)
            expected += groupsA * groupsB * expectedInformationIn(sizeA, sizeB, table.items);
    const double meanEntropy = (entropyOf(table.totalsA, table.items) + entropyOf(table.totalsB, table.items)) / 2;
    return (mutualInformation(table) - expected) / (meanEntropy - expected);
}

double adjustedRandIndex(const Contingency& table)
{
    if (isSameGrouping(table))
        return 1;
    double inBoth = 0, inA = 0, inB = 0;
    for (const Contingency::Cell& cell : table.cells)
        inBoth += pairsAmong(cell.count);
    for (const Index total : table.totalsA)
        inA += pairsAmong(total);
    for (const Index total : table.totalsB)
        inB += pairsAmong(total);
    const double expected = inA * inB / pairsAmong(table.items);
    return (inBoth - expected) / ((inA + inB) / 2 - expected);
}

VMeasure vMeasure(const Contingency& table)
{
    const double shared = mutualInformation(table);
    const auto explained = [&](const std::vector<Index>& totals) {
        const double entropy = entropyOf(totals, table.items);
        return entropy > 0 ? std::clamp(shared / entropy, 0.0, 1.0) : 1;
    };
    const double homogeneity = explained(table.totalsA), completeness = explained(table.totalsB);
    const double sum = homogeneity + completeness;
    return {homogeneity, completeness, sum > 0 ? 2 * homogeneity * completeness / sum : 0};
}

std::vector<int> bestMatching(const Contingency& table, int excludedB)
{
    return Matcher(table, excludedB).partners();
}

double cohensKappa(const Contingency& table, std::span<const int> partners)
{
    Index agreed = 0;
    for (const Contingency::Cell& cell : table.cells)
        agreed += partners[cell.a] == cell.b ? cell.count : 0;
    if (agreed == table.items)
        return 1;
    const auto items = static_cast<double>(table.items);
    double byChance = 0;
    for (Index a = 0; a < std::ssize(table.totalsA); ++a)
        if (partners[a] != noPartner)
            byChance += table.totalsA[a] / items * table.totalsB[partners[a]];
    return (agreed - byChance) / (items - byChance);
}

} // namespace refrain
