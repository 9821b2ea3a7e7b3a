#include "core/learn/Umap.h"

#include "core/base/ChosenRows.h"
#include "core/base/Parallel.h"
#include "core/base/Product.h"
#include "core/base/Random.h"

#include <bit>
#include <cmath>
#include <map>
#include <numeric>

namespace refrain {
namespace {

constexpr Index umapNeighbours = 15;

struct Neighbour {
    float distance = 0;
    Index index = 0;

    auto operator<=>(const Neighbour&) const = default;
};

/// Calls `sink`, on any thread, with each point's `count` nearest landmarks in order of distance.
void visitNeighbours(MatrixView points, MatrixView landmarks, Index count, const Task& task,
                     const std::function<void(Index, std::span<const Neighbour>)>& sink)
{
    const PackedVectors packed(landmarks);
    const std::vector<float> origin(points.cols);
    std::vector<float> squaredLengths;
    for (Index j = 0; j < landmarks.rows; ++j)
        squaredLengths.push_back(squaredDistance(landmarks.row(j), origin));
    parallelChunks(points.rows, 64, task, [&](Index begin, Index end) {
        Matrix dots = Matrix::uninitialised(end - begin, landmarks.rows);
        packed.dot(points.middleRows(begin, end - begin), dots.data());
        std::vector<Neighbour> nearest;
        for (Index i = begin; i < end; ++i) {
            nearest.assign(count, {std::numeric_limits<float>::max()});
            for (Index j = 0; j < landmarks.rows; ++j) {
                const Neighbour other{squaredLengths[j] - 2 * dots(i - begin, j), j};
                if (other.distance < nearest.back().distance) {
                    nearest.pop_back();
                    nearest.insert(std::ranges::upper_bound(nearest, other), other);
                }
            }
            for (Neighbour& other : nearest)
                other.distance = std::sqrt(squaredDistance(points.row(i), landmarks.row(other.index)));
            std::ranges::sort(nearest);
            sink(i, nearest);
        }
    });
}

/// Returns UMAP's membership strengths: 1 for the nearest neighbour, decaying so that n of them sum to log2(n + 1).
std::vector<float> memberships(std::span<const Neighbour> nearest)
{
    const float wanted = std::log2(static_cast<float>(nearest.size() + 1));
    std::vector<float> weights(nearest.size());
    float low = 0, high = 8 * nearest.back().distance + 1e-6F;
    for (int step = 0; step < 20; ++step) {
        const float scale = (low + high) / 2;
        for (std::size_t j = 0; j < nearest.size(); ++j)
            weights[j] = std::exp((nearest.front().distance - nearest[j].distance) / scale);
        (std::accumulate(weights.begin(), weights.end(), 0.F) > wanted ? high : low) = scale;
    }
    return weights;
}

struct Edge {
    Index from = 0;
    Index to = 0;
    float weight = 0;
};

/// Returns the fuzzy union of the points' neighbourhoods, with each edge in both directions.
std::vector<Edge> neighbourGraph(MatrixView points, const Task& task)
{
    std::vector<std::vector<Edge>> own(points.rows);
    visitNeighbours(points, points, std::min(umapNeighbours, points.rows), task, [&](Index i, auto withSelf) {
        std::vector<Neighbour> nearest(withSelf.begin(), withSelf.end());
        std::erase_if(nearest, [i](const Neighbour& other) { return other.index == i; });
        const std::vector<float> weights = memberships(nearest);
        for (std::size_t j = 0; j < nearest.size(); ++j)
            own[i].push_back({i, nearest[j].index, weights[j]});
    });
    std::map<std::pair<Index, Index>, float> joined;
    for (const std::vector<Edge>& edges : own) {
        for (const auto& [from, to, weight] : edges)
            for (float* known : {&joined[{from, to}], &joined[{to, from}]})
                *known += weight - *known * weight;
    }
    std::vector<Edge> edges;
    edges.reserve(joined.size());
    for (const auto& [ends, weight] : joined)
        edges.push_back({ends.first, ends.second, weight});
    return edges;
}

Matrix startingLayout(MatrixView points, Random& random)
{
    float farthest = 1e-9F;
    for (Index i = 0; i < points.rows; ++i)
        farthest = std::max(farthest, std::abs(points.row(i)[0]));
    Matrix layout(points.rows, 2);
    for (Index i = 0; i < points.rows; ++i)
        for (Index c = 0; c < 2; ++c)
            layout(i, c) =
                (c < points.cols ? 10 * points.row(i)[c] / farthest : 0) + 1e-3F * static_cast<float>(random.normal());
    return layout;
}

/// A lookup table of the forces of UMAP's curve 1 / (1 + a d^2b) by squared distance, in steps of under 1%. Each move
/// waits for the previous one, so calling std::pow would be slow.
class Forces {
public:
    struct Pair {
        float attraction;
        float repulsion;
    };

    Forces()
    {
        constexpr float a = 1.577F, b = 0.895F; // For a minimum distance of 0.1.
        for (std::uint32_t step = 0; step < steps; ++step) {
            const auto squared = std::bit_cast<float>((2 * step + 1) << (droppedBits - 1));
            const float power = a * std::pow(squared, b), slope = 2 * b / (1 + power);
            table_[step] = {-slope * power / squared, slope / (0.001F + squared)};
        }
    }

    Pair at(float squared) const { return table_[(std::bit_cast<std::uint32_t>(squared) >> droppedBits) % steps]; }

private:
    static constexpr std::uint32_t droppedBits = 16, steps = 1U << (31 - droppedBits);
    std::vector<Pair> table_ = std::vector<Pair>(steps);
};

void optimiseLayout(Matrix& layout, std::span<const Edge> edges, Random& random, const Task& task)
{
    constexpr int epochs = 200, repulsions = 5;
    const Forces forces;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        task.progress(static_cast<double>(epoch) / epochs);
        const auto done = static_cast<float>(epoch);
        const float rate = 1 - done / epochs;
        for (const Edge& edge : edges) {
            if (static_cast<int>((done + 1) * edge.weight) == static_cast<int>(done * edge.weight))
                continue; // An edge is sampled in proportion to its weight.
            const auto stepFrom = [&](Index other, float Forces::Pair::*force) {
                const float x = layout(edge.from, 0) - layout(other, 0), y = layout(edge.from, 1) - layout(other, 1);
                const float push = forces.at(x * x + y * y).*force;
                return std::array{rate * std::clamp(push * x, -4.F, 4.F), rate * std::clamp(push * y, -4.F, 4.F)};
            };
            // All forces use the point's current position, so that the processor can compute them at the same time.
            const std::array pull = stepFrom(edge.to, &Forces::Pair::attraction);
            std::array total = pull;
            for (int r = 0; r < repulsions; ++r) {
                const std::array push = stepFrom(random.below(layout.rows()), &Forces::Pair::repulsion);
                total = {total[0] + push[0], total[1] + push[1]};
            }
            for (Index c = 0; c < 2; ++c) {
                layout(edge.from, c) += total[c];
                layout(edge.to, c) -= pull[c];
            }
        }
    }
}

/// Places a point at the weighted mean of the neighbours close to its nearest one, so never between two clusters.
void placeAmong(const Matrix& placed, std::span<const Neighbour> nearest, std::span<float> position)
{
    constexpr float islandRadius = 1.5F;
    const std::vector<float> weights = memberships(nearest);
    float total = 0;
    for (std::size_t j = 0; j < nearest.size(); ++j) {
        const std::span<const float> other = placed.row(nearest[j].index);
        if (squaredDistance(other, placed.row(nearest.front().index)) < islandRadius * islandRadius) {
            position[0] += weights[j] * other[0];
            position[1] += weights[j] * other[1];
            total += weights[j];
        }
    }
    position[0] /= total;
    position[1] /= total;
}

} // namespace

Matrix umapLayout(MatrixView points, std::uint64_t seed, const Task& task, Index maxLandmarks)
{
    if (points.rows < 2 || points.cols == 0)
        return {points.rows, 2};
    Random random(seed);
    const std::vector<Index> chosen = random.stratifiedSample(points.rows, maxLandmarks);
    const Matrix landmarks = chosenRows(points, chosen);
    Matrix placed = startingLayout(landmarks, random);
    optimiseLayout(placed, neighbourGraph(landmarks, task.part(0, 0.1)), random, task.part(0.1, 0.8));
    if (placed.rows() == points.rows)
        return placed;

    Matrix layout(points.rows, 2);
    visitNeighbours(points, landmarks, std::min<Index>(6, landmarks.rows()), task.part(0.8, 1),
                    [&](Index i, auto nearest) { placeAmong(placed, nearest, layout.row(i)); });
    for (Index j = 0; j < placed.rows(); ++j)
        layout.setRow(chosen[j], placed.row(j));
    return layout;
}

} // namespace refrain
