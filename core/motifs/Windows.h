#pragma once
// A window is a run of consecutive frames, in a series that has a frame in each row.

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <vector>

namespace refrain {

inline Index windowCount(MatrixView frames, Index windowFrames)
{
    return std::max<Index>(frames.rows - windowFrames + 1, 0);
}

/// Returns all the values of the window that starts at frame `first`.
inline std::span<const float> windowValues(MatrixView frames, Index first, Index windowFrames)
{
    return {frames.row(first).data(), static_cast<std::size_t>(windowFrames * frames.cols)};
}

/// Returns each window's sum of squares, which is its distance from silence, where silence is 0.
std::vector<float> windowEnergies(MatrixView frames, Index windowFrames);
/// Returns the squared Euclidean distance from `example` to each window of its length.
std::vector<float> distancesTo(MatrixView example, MatrixView frames, const Task& task = {});
/// Returns the mean of every `count` frames, and of those left at the end.
Matrix pooledFrames(MatrixView frames, Index count);
void subtractFromFrames(Matrix& frames, std::span<const float> frame);

/// Returns the indices of the lowest values below `limit`, lowest first and at least `spacing` apart.
std::vector<Index> lowestApart(std::span<const float> values, Index spacing, Index most, float limit);

} // namespace refrain
