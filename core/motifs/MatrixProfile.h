#pragma once
// SiMPle (Silva et al. 2018), exactly. Series have one frame a row, and window i is the frames from i on.
// The distance of two windows is their squared Euclidean distance over all features, without z-normalising.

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

/// Takes the profile so far, whose distances can only fall. It is called on any thread, one call at a time,
/// and holds up the join.
using ProfileSink = std::function<void(const MatrixProfile&)>;

/// A self-join passes over windows that start up to this far apart: half a window, rounded up.
inline Index trivialMatchFrames(Index windowFrames)
{
    return (windowFrames + 1) / 2;
}

// Memory is linear in the lengths, and the result does not depend on the number of threads.
MatrixProfile selfJoin(MatrixView frames, Index windowFrames, const Task& task = {}, const ProfileSink& sink = {});
/// Each window of `frames` against all of `other`, which has the same features.
MatrixProfile join(MatrixView frames, MatrixView other, Index windowFrames, const Task& task = {},
                   const ProfileSink& sink = {});

/// About how long it takes to compare so many pairs of frames on this computer. For more than a moment's work,
/// it times a small join to find out.
double joinSeconds(double framePairs, Index features);

} // namespace refrain
