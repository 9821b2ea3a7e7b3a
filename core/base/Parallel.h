#pragma once
// Parallel loops whose division of the work depends only on the input, never on the thread count. For a reproducible
// result, store each iteration's result separately and merge them in index order. Loops may nest, and an exception from
// a body reaches the caller.

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <functional>

namespace refrain {

/// Calls body(i) for each i in [0, count).
void parallelFor(Index count, const std::function<void(Index)>& body);
/// Calls body(i) for each i in [0, count), checking `task` before each call and reporting progress after it.
void parallelFor(Index count, const Task& task, const std::function<void(Index)>& body);
/// Calls body(begin, end) for consecutive ranges of `chunkSize` that cover [0, count).
void parallelChunks(Index count, Index chunkSize, const Task& task, const std::function<void(Index, Index)>& body);

/// Returns count / chunkSize, rounded up.
inline Index chunkCount(Index count, Index chunkSize)
{
    return (count + chunkSize - 1) / chunkSize;
}

/// Limits the worker threads of the whole process. 0 means one per core.
void setThreadLimit(int threads);

} // namespace refrain
