#pragma once
// The exact matrix profile, by SiMPle (Silva et al. 2018). A series has a frame in each row, and window i starts at
// frame i. The distance of two windows is their squared Euclidean distance over all features, without z-normalising.

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <cstdint>
#include <vector>

namespace refrain {

constexpr std::int32_t noNeighbour = -1;

/// For each window, its nearest neighbour (the earliest, if several are as near) and the distance to it.
/// A window that has nothing to be compared with gets noNeighbour and infinity.
struct MatrixProfile {
    std::vector<float> distances;
    std::vector<std::int32_t> neighbours;

    Index size() const { return std::ssize(distances); }
};

/// Receives the unfinished profile, whose distances can only fall. It is called on any thread, one call at a time,
/// and holds up the join.
using ProfileSink = std::function<void(const MatrixProfile&)>;

/// Returns the exclusion zone, half a window rounded up. A self-join ignores windows that start this close together.
inline Index trivialMatchFrames(Index windowFrames)
{
    return (windowFrames + 1) / 2;
}

// Memory is linear in the lengths, and the result does not depend on the number of threads.
MatrixProfile selfJoin(MatrixView frames, Index windowFrames, const Task& task = {}, const ProfileSink& sink = {});
/// Compares each window of `frames` with every window of `other`, which must have the same features.
MatrixProfile join(MatrixView frames, MatrixView other, Index windowFrames, const Task& task = {},
                   const ProfileSink& sink = {});

/// Estimates how long it takes to compare so many pairs of frames on this computer. For more than a moment's work,
/// it times a small join to find out.
double joinSeconds(double framePairs, Index features);

} // namespace refrain
