#include "core/learn/Dendrogram.h"

#include "core/base/Parallel.h"
#include "core/base/Product.h"
#include "core/base/Random.h"

#include <cmath>
#include <limits>
#include <numeric>
#include <unordered_map>

namespace refrain {
namespace {

using Joins = std::vector<Dendrogram::Join>;
constexpr float unreachable = std::numeric_limits<float>::infinity();

/// Returns the root-mean-square differences between rows, counting each column as often as it was drawn.
Matrix rowDistances(const Matrix& values, std::span<const int> draws)
{
    const Index count = values.rows();
    Matrix drawn(count, values.cols() - std::ranges::count(draws, 0));
    for (Index column = 0, used = 0; column < values.cols(); ++column) {
        if (draws[column] == 0)
            continue;
        const float weight = std::sqrt(static_cast<float>(draws[column]) / static_cast<float>(values.cols()));
        for (Index row = 0; row < count; ++row)
            drawn(row, used) = weight * values(row, column);
        ++used;
    }
    Matrix distances(count, count);
    for (Index a = 0; a < count; ++a)
        for (Index b = 0; b < a; ++b)
            distances(a, b) = distances(b, a) = std::sqrt(squaredDistance(drawn.row(a), drawn.row(b)));
    return distances;
}

/// Returns a hash of each join's set of leaves, or 0 for a join that is as high as its parent.
std::vector<std::uint64_t> branchKeys(const Joins& joins)
{
    const int leaves = static_cast<int>(joins.size()) + 1;
    std::vector<std::uint64_t> keys(joins.size());
    const auto keyOf = [&](int node) { return node < leaves ? Random(node).next() : keys[node - leaves]; };
    for (std::size_t i = 0; i < joins.size(); ++i) {
        keys[i] = keyOf(joins[i].left) ^ keyOf(joins[i].right);
        for (const int child : {joins[i].left, joins[i].right})
            if (child >= leaves && joins[i].height - joins[child - leaves].height < 1e-6)
                keys[child - leaves] = 0;
    }
    return keys;
}

double copheneticCorrelation(const Joins& joins, const Matrix& distances)
{
    std::vector<std::vector<int>> members(distances.rows());
    for (int leaf = 0; leaf < distances.rows(); ++leaf)
        members[leaf] = {leaf};
    double pairs = 0, sumD = 0, sumH = 0, sumDD = 0, sumHH = 0, sumDH = 0;
    for (const Dendrogram::Join& join : joins) {
        for (const int a : members[join.left]) {
            for (const int b : members[join.right]) {
                const double distance = distances(a, b);
                ++pairs;
                sumD += distance;
                sumH += join.height;
                sumDD += distance * distance;
                sumHH += join.height * join.height;
                sumDH += distance * join.height;
            }
        }
        std::vector<int> both = std::move(members[join.left]);
        both.insert(both.end(), members[join.right].begin(), members[join.right].end());
        members.push_back(std::move(both));
    }
    const double spreadD = sumDD - sumD * sumD / pairs, spreadH = sumHH - sumH * sumH / pairs;
    return std::min(spreadD, spreadH) > 1e-10 * pairs ? (sumDH - sumD * sumH / pairs) / std::sqrt(spreadD * spreadH)
                                                      : std::numeric_limits<double>::quiet_NaN();
}

/// Sorts joins by height, and replaces the leaf that stands for each side with that side's node number.
Joins inOrderOfHeight(Joins joins)
{
    std::ranges::stable_sort(joins, {}, &Dendrogram::Join::height);
    std::vector<int> parent(2 * joins.size() + 1);
    std::iota(parent.begin(), parent.end(), 0);
    int node = static_cast<int>(joins.size());
    for (Dendrogram::Join& join : joins) {
        ++node;
        for (int* side : {&join.left, &join.right}) {
            while (parent[*side] != *side)
                *side = parent[*side];
            parent[*side] = node;
        }
    }
    return joins;
}

} // namespace

std::vector<int> Dendrogram::leafOrder() const
{
    const int leaves = static_cast<int>(joins.size()) + 1;
    std::vector<int> order, waiting{2 * leaves - 2};
    while (!waiting.empty()) {
        const int node = waiting.back();
        waiting.pop_back();
        if (node < leaves)
            order.push_back(node);
        else
            waiting.insert(waiting.end(), {joins[node - leaves].right, joins[node - leaves].left});
    }
    return order;
}

// This is the nearest-neighbour chain algorithm. A cluster keeps the row of its first leaf, so row 0 always remains.
std::vector<Dendrogram::Join> averageLinkage(Matrix distances)
{
    const int count = static_cast<int>(distances.rows());
    for (int i = 0; i < count; ++i)
        distances(i, i) = unreachable;
    std::vector<double> sizes(count, 1);
    std::vector<int> chain;
    Joins joins;
    while (std::ssize(joins) + 1 < count) {
        if (chain.empty())
            chain.push_back(0);
        const int last = chain.back();
        const auto row = distances.row(last);
        const int nearest = static_cast<int>(std::ranges::min_element(row) - row.begin());
        if (chain.size() < 2 || row[nearest] < row[chain.end()[-2]]) {
            chain.push_back(nearest);
            continue;
        }
        const int kept = std::min(last, chain.end()[-2]), merged = std::max(last, chain.end()[-2]);
        chain.resize(chain.size() - 2);
        joins.push_back({kept, merged, distances(kept, merged)});
        const double size = sizes[kept] + sizes[merged];
        for (int other = 0; other < count; ++other) {
            distances(kept, other) = distances(other, kept) = static_cast<float>(
                (sizes[kept] * distances(kept, other) + sizes[merged] * distances(merged, other)) / size);
            distances(other, merged) = unreachable;
        }
        sizes[kept] = size;
    }
    return inOrderOfHeight(std::move(joins));
}

Dendrogram bootstrappedDendrogram(const Matrix& similarities, int replicates, std::uint64_t seed, const Task& task)
{
    const Index columns = similarities.cols();
    const Matrix distances = rowDistances(similarities, std::vector(columns, 1));
    Dendrogram tree{averageLinkage(distances)};
    tree.copheneticCorrelation = copheneticCorrelation(tree.joins, distances);

    std::vector<std::vector<std::uint64_t>> branches(replicates);
    parallelFor(replicates, task, [&](Index replicate) {
        Random random(seed, replicate);
        std::vector<int> draws(columns);
        for (Index i = 0; i < columns; ++i)
            ++draws[random.below(columns)];
        branches[replicate] = branchKeys(averageLinkage(rowDistances(similarities, draws)));
    });
    std::unordered_map<std::uint64_t, int> seen;
    for (const auto& keys : branches)
        for (const std::uint64_t key : keys)
            ++seen[key];
    const std::vector<std::uint64_t> keys = branchKeys(tree.joins);
    for (std::size_t i = 0; i < keys.size(); ++i)
        tree.joins[i].support = keys[i] ? seen[keys[i]] / static_cast<double>(std::max(replicates, 1)) : 0;
    return tree;
}

} // namespace refrain
