#include "core/motifs/MatrixProfile.h"

#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/motifs/JoinKernel.h"
#include "core/motifs/Windows.h"

#include <chrono>
#include <limits>
#include <mutex>

namespace refrain {
namespace {

/// The diagonals that one thread takes at a time.
constexpr Index bandDiagonals = 4 * widestStrip;

/// Cuts the table of all pairs of windows into bands of diagonals, and those into tiles that fit the cache.
class TiledJoin {
public:
    TiledJoin(MatrixView frames, MatrixView other, Index window, bool self)
        : frames_(frames), target_(other), window_(window), self_(self), rows_(windowCount(frames, window)),
          columns_(windowCount(other, window))
    {
        profile_.distances.assign(rows_, std::numeric_limits<float>::infinity());
        profile_.neighbours.assign(rows_, noNeighbour);
    }

    MatrixProfile run(const Task& task, const ProfileSink& sink)
    {
        std::vector<JoinTile> bands;
        double allRows = 0, doneRows = 0;
        for (Index first = self_ ? trivialMatchFrames(window_) + 1 : 1 - rows_;
             first < columns_ && rows_ > 0 && columns_ > 0; first += bandDiagonals) {
            const Index end = first + bandDiagonals;
            bands.push_back({std::max<Index>(1 - end, 0), std::min(rows_, columns_ - first), first, end});
            allRows += static_cast<double>(bands.back().endRow - bands.back().firstRow);
        }
        Random(0).shuffle(bands); // So that an unfinished profile has looked near and far.
        parallelFor(std::ssize(bands), [&](Index i) {
            joinBand(bands[i], task);
            const std::scoped_lock lock(mutex_);
            doneRows += static_cast<double>(bands[i].endRow - bands[i].firstRow);
            task.progress(doneRows / allRows);
            if (sink)
                sink(profile_);
        });
        return std::move(profile_);
    }

private:
    void joinBand(JoinTile band, const Task& task)
    {
        // Each tile spends one window's frames on getting started.
        const Index height = band.endRow - band.firstRow;
        const Index tiles = std::max<Index>(height / std::max<Index>(16 * window_, 4096), 1);
        BestMatches rows, columns;
        for (Index t = 0; t < tiles; ++t) {
            task.check();
            const JoinTile tile{band.firstRow + height * t / tiles, band.firstRow + height * (t + 1) / tiles,
                                band.firstDiagonal, band.endDiagonal};
            copyBest(rows, tile.firstRow, tile.endRow);
            if (self_)
                copyBest(columns, tile.firstRow + tile.firstDiagonal, tile.endRow + tile.endDiagonal);
            joinTile(frames_, target_, window_, tile, rows, self_ ? &columns : nullptr);
            merge(rows);
            merge(columns);
        }
    }

    /// Copies what other tiles have found, so that a tile seldom has anything to write.
    void copyBest(BestMatches& best, Index first, Index end)
    {
        // Finite, so that a window beyond the target's end never ties with it.
        constexpr float farthest = std::numeric_limits<float>::max();
        best.first = first;
        best.distances.assign(end - first, farthest);
        best.neighbours.assign(end - first, noNeighbour);
        const Index count = std::min(end, rows_) - first;
        const std::scoped_lock lock(mutex_);
        std::copy_n(&profile_.neighbours[first], count, best.neighbours.data());
        std::transform(&profile_.distances[first], &profile_.distances[first] + count, best.distances.data(),
                       [](float distance) { return distance < farthest ? distance : farthest; });
    }

    void merge(const BestMatches& best)
    {
        const Index count = std::min(std::ssize(best.distances), rows_ - best.first);
        const std::scoped_lock lock(mutex_);
        for (Index i = 0; i < count; ++i) {
            float& distance = profile_.distances[best.first + i];
            std::int32_t& neighbour = profile_.neighbours[best.first + i];
            if (best.neighbours[i] != noNeighbour &&
                std::pair(best.distances[i], best.neighbours[i]) < std::pair(distance, neighbour)) {
                distance = best.distances[i];
                neighbour = best.neighbours[i];
            }
        }
    }

    const MatrixView frames_;
    const JoinTarget target_;
    const Index window_;
    const bool self_;
    const Index rows_;
    const Index columns_;
    std::mutex mutex_;
    MatrixProfile profile_;
};

/// Returns the work of a join, in units of one feature of one pair of frames. Summing and comparing cost as much as a
/// few features.
double joinWork(double framePairs, Index features)
{
    return framePairs * static_cast<double>(features + 8);
}

double timeUnitOfWork()
{
    constexpr Index frames = 12'000, features = 16;
    Matrix trial = Matrix::uninitialised(frames, features);
    Random random(0);
    for (float& value : trial.values())
        value = static_cast<float>(random.uniform());
    const auto start = std::chrono::steady_clock::now();
    selfJoin(trial, 50);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    return taken.count() / joinWork(frames * frames / 2.0, features);
}

} // namespace

MatrixProfile selfJoin(MatrixView frames, Index windowFrames, const Task& task, const ProfileSink& sink)
{
    return TiledJoin(frames, frames, windowFrames, true).run(task, sink);
}

MatrixProfile join(MatrixView frames, MatrixView other, Index windowFrames, const Task& task, const ProfileSink& sink)
{
    return TiledJoin(frames, other, windowFrames, false).run(task, sink);
}

double joinSeconds(double framePairs, Index features)
{
    constexpr double slowComputerS = 1e-10;
    const double work = joinWork(framePairs, features);
    return work * (work * slowComputerS < 5 ? slowComputerS : timeUnitOfWork());
}

} // namespace refrain
