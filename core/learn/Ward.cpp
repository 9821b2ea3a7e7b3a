#include "core/learn/Ward.h"

#include "core/base/EigenView.h"

#include <limits>
#include <numeric>

namespace refrain {
namespace {

struct WardMerge {
    Index kept;
    Index absorbed;
    float cost;
};

/// Returns all the merges, not sorted by cost. Each cluster is identified by one of its points.
std::vector<WardMerge> wardMerges(MatrixView points, const Task& task)
{
    // The remaining clusters are the first rows. The array is column-major, so that the search vectorises.
    Eigen::ArrayXXf centres = eigen(points);
    Eigen::ArrayXf sizes = Eigen::ArrayXf::Ones(points.rows), costs;
    std::vector<Index> ids(points.rows), chain;
    std::iota(ids.begin(), ids.end(), 0);
    std::vector<WardMerge> merges;
    for (Index left = points.rows; left > 1;) {
        task.progress(1 - static_cast<double>(left) / static_cast<double>(points.rows));
        if (chain.empty())
            chain.push_back(0);
        const Index tip = chain.back();
        costs.setZero(left);
        for (Index c = 0; c < points.cols; ++c)
            costs += (centres.col(c).head(left) - centres(tip, c)).square();
        costs *= sizes.head(left) * sizes[tip] / (sizes.head(left) + sizes[tip]);
        costs[tip] = std::numeric_limits<float>::infinity();
        Index nearest = 0;
        costs.minCoeff(&nearest);
        // A tie or rounding can lead to any earlier link of the chain. That is treated as reaching the previous link.
        if (std::ranges::find(chain, nearest) == chain.end()) {
            chain.push_back(nearest);
            continue;
        }
        chain.pop_back();
        const Index kept = chain.back();
        chain.pop_back();
        merges.push_back({ids[kept], ids[tip], costs[kept]});
        centres.row(kept) =
            (sizes[kept] * centres.row(kept) + sizes[tip] * centres.row(tip)) / (sizes[kept] + sizes[tip]);
        sizes[kept] += sizes[tip];

        --left;
        centres.row(tip) = centres.row(left);
        sizes[tip] = sizes[left];
        ids[tip] = ids[left];
        std::ranges::replace(chain, left, tip);
    }
    return merges;
}

} // namespace

std::vector<int> wardClusters(MatrixView points, Index count, const Task& task)
{
    std::vector<WardMerge> merges = wardMerges(points, task);
    std::ranges::stable_sort(merges, {}, &WardMerge::cost);
    std::vector<Index> parents(points.rows);
    std::iota(parents.begin(), parents.end(), 0);
    for (Index i = 0; i < points.rows - count; ++i)
        parents[merges[i].absorbed] = merges[i].kept;

    std::vector<int> clusters(points.rows);
    int next = 0;
    for (Index point = 0; point < points.rows; ++point) {
        if (parents[point] == point)
            clusters[point] = next++;
    }
    for (Index point = 0; point < points.rows; ++point) {
        Index root = point;
        while (parents[root] != root)
            root = parents[root];
        clusters[point] = clusters[root];
    }
    return clusters;
}

} // namespace refrain
