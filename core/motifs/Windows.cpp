#include "core/motifs/Windows.h"

#include "core/base/Parallel.h"
#include "core/base/Product.h"

#include <set>

namespace refrain {

std::vector<float> windowEnergies(MatrixView frames, Index windowFrames)
{
    const std::vector<float> silence(frames.cols);
    std::vector<double> before(frames.rows + 1);
    for (Index frame = 0; frame < frames.rows; ++frame)
        before[frame + 1] = before[frame] + squaredDistance(frames.row(frame), silence);
    std::vector<float> energies(windowCount(frames, windowFrames));
    for (Index i = 0; i < std::ssize(energies); ++i)
        energies[i] = static_cast<float>(before[i + windowFrames] - before[i]);
    return energies;
}

std::vector<float> distancesTo(MatrixView example, MatrixView frames, const Task& task)
{
    std::vector<float> distances(windowCount(frames, example.rows));
    parallelChunks(std::ssize(distances), 4096, task, [&](Index begin, Index end) {
        for (Index i = begin; i < end; ++i)
            distances[i] =
                squaredDistance(windowValues(example, 0, example.rows), windowValues(frames, i, example.rows));
    });
    return distances;
}

Matrix pooledFrames(MatrixView frames, Index count)
{
    Matrix means(chunkCount(frames.rows, count), frames.cols);
    for (Index group = 0; group < means.rows(); ++group) {
        const Index first = group * count, end = std::min(first + count, frames.rows);
        const std::span<float> mean = means.row(group);
        for (Index frame = first; frame < end; ++frame)
            std::ranges::transform(mean, frames.row(frame), mean.begin(), std::plus());
        for (float& value : mean)
            value /= static_cast<float>(end - first);
    }
    return means;
}

void subtractFromFrames(Matrix& frames, std::span<const float> frame)
{
    for (Index r = 0; r < frames.rows(); ++r)
        std::ranges::transform(frames.row(r), frame, frames.row(r).begin(), std::minus());
}

std::vector<Index> lowestApart(std::span<const float> values, Index spacing, Index most, float limit)
{
    std::vector<std::pair<float, Index>> heap;
    for (Index i = 0; i < std::ssize(values); ++i)
        if (values[i] < limit)
            heap.emplace_back(values[i], i);
    std::ranges::make_heap(heap, std::greater());
    std::vector<Index> chosen;
    std::set<Index> starts;
    for (; !heap.empty() && std::ssize(chosen) < most; heap.pop_back()) {
        std::ranges::pop_heap(heap, std::greater());
        const Index start = heap.back().second;
        if (const auto near = starts.upper_bound(start - spacing); near == starts.end() || *near >= start + spacing) {
            chosen.push_back(start);
            starts.insert(start);
        }
    }
    return chosen;
}

} // namespace refrain
