#pragma once
// Parallel loops. The pieces depend on the input alone, never on the thread count: write each piece's
// result to its own place and merge in index order, and one seed gives one result. Loops may nest, and
// an exception from a body reaches the caller.

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <functional>

namespace refrain {

/// Calls body(i) for each i in [0, count).
void parallelFor(Index count, const std::function<void(Index)>& body);
/// The same, checking `task` before each call and reporting the share of calls finished.
void parallelFor(Index count, const Task& task, const std::function<void(Index)>& body);
/// Calls body(begin, end) for consecutive ranges of `chunkSize` that cover [0, count).
void parallelChunks(Index count, Index chunkSize, const Task& task, const std::function<void(Index, Index)>& body);

inline Index chunkCount(Index count, Index chunkSize)
{
    return (count + chunkSize - 1) / chunkSize;
}

/// Caps the threads of the whole process. 0 means one per core.
void setThreadLimit(int threads);

} // namespace refrain
